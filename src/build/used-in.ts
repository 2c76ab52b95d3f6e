import type { Change } from '../diff/change.ts';
import type { ComparedProvider } from '../diff/providers.ts';
import { guidesOn } from '../diff/uses/guides.ts';
import { findUses, type Uses } from '../diff/uses/index.ts';
import { readUserCode } from '../input/uses/index.ts';
import type { Problem, Warn } from '../model/problem.ts';
import { countOf } from '../model/text.ts';
import { symbolOf } from '../values/validate-mention.ts';
import { objectsAmong } from '../values/mention.ts';

interface Options {
  cwd: string;
  exclude?: string[];
  /** The files pin the releases, so they are the right ones even if they use nothing of them. */
  arePins: boolean;
  warn: Warn;
  /** Applies the policy to breaks that the comparison did not have. */
  judge: (provider: string, changes: Change[]) => Change[];
}

const nothingMatches: Problem = {
  message: 'None of the files of `--used-in` uses anything that these releases have.',
  hint: 'Check the paths, and that OLD is the release that those files are written for.',
};

/** Keeps what the upgrade does to the files at `paths`, and says what it could not read. */
export async function withUses(
  comparisons: ComparedProvider[],
  paths: string[],
  { arePins, warn, judge, ...options }: Options,
): Promise<{ comparisons: ComparedProvider[]; unread: Problem[]; notes: Problem[] }> {
  const compared = comparisons.flatMap(({ releases }) => releases);
  const { mentions, unread, notes } = await readUserCode(paths, compared, options);
  const marked = comparisons.map((comparison) => {
    const { provider, releases, changes } = comparison;
    const uses = findUses(releases, changes, mentions);
    unseenCalls(comparison, uses).forEach(warn);
    notes.push(...notesOn(comparison, uses));
    const objects = objectsAmong(uses.mentions);
    const covered = {
      files: [...new Set(uses.mentions.map(({ file }) => file))],
      objects: new Set(objects.map(({ file, line }) => `${line} ${file}`)).size,
      ecosystem: releases[1].ecosystem,
      symbols: objects.flatMap((it) => symbolOf(releases[1], it.tokens) ?? []),
    };
    const touching = [...uses.changes, ...judge(provider, uses.unexplained)];
    return { ...comparison, covered, changes: touching };
  });
  if (!arePins && unread.length === 0 && marked.every(({ covered }) => covered.files.length === 0))
    unread.push(nothingMatches);
  unread.forEach(warn);
  return { comparisons: marked, unread, notes };
}

function notesOn(comparison: ComparedProvider, { mentions, standing }: Uses): Problem[] {
  const [before] = comparison.releases;
  const symbols = mentions.flatMap((it) => symbolOf(before, it.tokens, it.isFunction) ?? []);
  const names = symbols.filter(({ kind }) => kind !== 'provider').map(({ name }) => name);
  const guides = guidesOn([...new Set(names)], comparison).map((message) => ({ message }));
  const earlier = standing.slice(0, 1).map(({ file, line }) => ({
    file,
    place: `line ${line}`,
    message: `Both releases find ${countOf(standing.length, 'error')} in your files, starting here. Run \`provdoc validate\` for the details.`,
  }));
  return [...guides, ...earlier];
}

function unseenCalls({ provider, changes }: ComparedProvider, { mentions }: Uses): Problem[] {
  const calls = changes.filter(
    (it) => it.subject.kind === 'function' && it.severity === 'breaking',
  );
  const state = mentions.find(({ form }) => form === 'state');
  if (!state || calls.length === 0) return [];
  const message = `A stack's state does not show calls of functions, and those of ${provider} have ${countOf(calls.length, 'breaking change')}.`;
  return [
    { file: state.file, message, hint: 'Run `provdoc diff` without `--used-in` to see them.' },
  ];
}
