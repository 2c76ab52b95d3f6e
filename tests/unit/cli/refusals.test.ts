import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { problemsOf } from '../../../src/input/sources/refusals.ts';
import { command, sampleDir, Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const diff = 'provdoc diff "$sample/1.0.0" "$sample/1.2.0"';

it.each([
  [`${diff} > /dev/full`, /^error: The disk is full/],
  ['provdoc --help > /dev/full', /^error: The disk is full/],
  ['provdoc build "$sample/1.0.0" 2> /dev/full', /^$/],
  [`ulimit -f 1; ${diff} > report`, /^error: Standard output: A file is larger/],
  ['ulimit -f 300; provdoc build "$sample/1.0.0"', /^error: .*A file is larger/m],
])('ends `%s` with status 2', (line, message) => {
  const script = `provdoc() { "$node" "$command" "$@"; }; ${line}`;
  const env = { ...process.env, node: process.execPath, command, sample: sampleDir };
  const { status, stderr } = spawnSync('sh', ['-c', script], {
    cwd: workspace.dir,
    env,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toContain('    at ');
  expect(existsSync(join(workspace.dir, 'dist'))).toBe(false);
});

it.each([
  ['Rendering stopped with SIGXFSZ:', 'A file is larger'],
  ['Rendering stopped with SIGXCPU:', 'processor time'],
  ['Rendering stopped with SIGKILL:', 'was killed'],
  ['Error: EFBIG: file too large, write', 'A file is larger'],
  ['No space left on device (os error 28)', 'disk is full'],
  ['write a.js: disk quota exceeded', 'disk is full'],
  ['Too many open files (os error 24)', 'More files are open'],
  ['Error: spawn pagefind EAGAIN', 'no more processes'],
  ['FATAL ERROR: JavaScript heap out of memory', 'not enough memory'],
  ["Rendering stopped:\nError: EACCES: permission denied, open 'a'\n  at b", "denied, open 'a'"],
])('takes "%s" from another process for a refusal', (report, message) => {
  expect(problemsOf(new Error(report))).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

it('takes any other error for a fault', () => {
  expect(() => problemsOf(new TypeError('a is not a function'))).toThrow(TypeError);
});
