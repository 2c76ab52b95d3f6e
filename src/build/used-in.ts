import type { ComparedReleases } from '../diff/providers.ts';
import { findUses } from '../diff/uses/index.ts';
import { readUserCode } from '../input/uses/index.ts';
import type { Problem, Warn } from '../model/problem.ts';
import { countOf } from '../model/text.ts';

/** Keeps the changes that touch the files at `paths`, with their `uses`, and says what it could not read. */
export async function withUses(
  comparisons: ComparedReleases[],
  paths: string[],
  cwd: string,
  warn: Warn,
): Promise<{ comparisons: ComparedReleases[]; unread: Problem[] }> {
  const compared = comparisons.flatMap(({ releases }) => releases);
  const code = await readUserCode(paths, compared, { cwd });
  code.notes.forEach(warn);
  const marked = comparisons.map((comparison) => {
    const { provider, releases, changes } = comparison;
    const { touching, mentions } = findUses(releases, changes, code.mentions);
    const calls = changes.filter(
      (it) => it.subject.kind === 'function' && it.severity === 'breaking',
    );
    const state = mentions.find(({ form }) => form === 'state');
    if (state && calls.length > 0) {
      warn({
        file: state.file,
        message: `A stack's state does not show calls of functions, and those of ${provider} have ${countOf(calls.length, 'breaking change')}.`,
        hint: 'Run `provdoc diff` without `--used-in` to see them.',
      });
    }
    const usedFiles = new Set(mentions.map(({ file }) => file)).size;
    return { ...comparison, usedFiles, changes: changes.flatMap((it) => touching.get(it) ?? []) };
  });
  if (marked.every(({ usedFiles }) => usedFiles === 0)) {
    warn({
      message: 'None of the files of `--used-in` uses anything that the older release has.',
      hint: 'Check the paths, and that OLD is the release that those files are written for.',
    });
  }
  code.unread.forEach(warn);
  return { comparisons: marked, unread: code.unread };
}
