import { dirname, basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { warnOfLargeMarkdown, warnOfLargeSite } from '../../../src/build/publish/host-limits.ts';
import { pathInWorkspace } from '../../../src/cli/workspace.ts';

test("an annotation's path starts at the workspace", () => {
  vi.stubEnv('GITHUB_WORKSPACE', dirname(process.cwd()));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(pathInWorkspace('a/main.tf')).toBe(`${basename(process.cwd())}/a/main.tf`);
});

test.each([
  [899e6, 0],
  [900e6, 1],
])('a site of %i bytes gets %i warnings', (size, count) => {
  const warn = vi.fn();
  warnOfLargeSite(size, warn);
  expect(warn).toHaveBeenCalledTimes(count);
});

test.each([
  ['a.md', 224e3, 0],
  ['a.md', 225e3, 1],
  ['a.json', 300e3, 0],
])('%s of %i two-byte letters gets %i warnings', (file, length, count) => {
  const warn = vi.fn();
  warnOfLargeMarkdown(file, 'é'.repeat(length), warn);
  expect(warn).toHaveBeenCalledTimes(count);
});
