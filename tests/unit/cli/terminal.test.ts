import { expect, it, onTestFinished, vi } from 'vitest';
import { TerminalReporter } from '../../../src/cli/terminal-reporter.ts';
import { formatProblem, shellWord } from '../../../src/cli/terminal.ts';

function capture({ isTTY = false, verbose = false } = {}) {
  const written: string[] = [];
  const output = { isTTY, columns: 12, write: (text: string) => written.push(text) };
  return { written, reporter: new TerminalReporter({ output, verbose }) };
}

it('strips what a terminal or a CI log would act on', () => {
  const problem = { file: 'a\u001B[2J', message: 'b\n::error::c\u202E\u009B', hint: 'd\u0007' };
  expect(formatProblem('error', problem)).toBe('error: a[2J: b ::error::c\n  Hint: d\n');
});

it.each([
  [false, 21, '5 more warnings not shown. --verbose prints all.\n'],
  [true, 25, 'warning: number 24\n'],
])('counts each warning once (verbose: %s)', (verbose, lines, last) => {
  const { written, reporter } = capture({ verbose });
  for (let index = 0; index < 50; index++) reporter.warn({ message: `number ${index % 25}` });
  reporter.finish();
  expect([reporter.warningCount, written.length, written.at(-1)]).toEqual([25, lines, last]);
});

it('logs a stage when it starts, and then now and again', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { written, reporter } = capture();
  for (let done = 0; done < 15; done++) {
    reporter.progress('Reading', { done, total: 15 });
    vi.advanceTimersByTime(1000);
  }
  reporter.progress('Indexing');
  expect(written).toEqual(['Reading\n', 'Reading (10/15)\n', 'Indexing\n']);
});

it('keeps one line on a terminal, below the warnings', () => {
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { written, reporter } = capture({ isTTY: true });
  reporter.progress('Rendering pages');
  reporter.warn({ message: 'odd' });
  reporter.finish();
  expect(written.join('').split('\r\u001B[2K')).toEqual([
    '',
    'Rendering p',
    'warning: odd\nRendering p',
    '',
  ]);
});

it.each([
  ['dist/é', 'dist/é'],
  ['-x', './-x'],
  ["my site's", String.raw`'my site'\''s'`],
])('writes %s for a shell', (path, word) => {
  expect(shellWord(path)).toBe(word);
});
