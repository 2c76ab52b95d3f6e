import { styleText } from 'node:util';
import type { IdentifiedRelease } from '../build/identify-releases.ts';
import { readSource } from '../build/read-sources.ts';
import { InputError } from '../diagnostics/problem.ts';
import { diffReleases } from '../diff/index.ts';
import { jsonReport } from '../diff/report/json.ts';
import { markdownReport } from '../diff/report/markdown.ts';
import type { Comparison } from '../diff/report/summary.ts';
import { textReport, type Tone } from '../diff/report/text.ts';
import type { Release } from '../model/release.ts';
import { exitStatus } from './exit-status.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { printable } from './terminal.ts';

export interface DiffFlags {
  format: keyof typeof reports;
  failOn?: 'breaking';
  verbose?: boolean;
}

/** By provider. */
type Side = Map<string, IdentifiedRelease>;

const reports = {
  text: (comparisons: Comparison[]) => textReport(comparisons, paint),
  markdown: markdownReport,
  json: jsonReport,
};

const styles = {
  breaking: 'red',
  compatible: 'green',
  docs: 'cyan',
  added: 'green',
  removed: 'red',
  heading: 'bold',
} as const;

const listedReleases = 12;

export async function diff(
  oldSource: string,
  newSource: string,
  flags: DiffFlags,
): Promise<number> {
  const reporter = new TerminalReporter(flags);
  let comparisons: Comparison[];
  try {
    const before = await readSide('OLD', oldSource, reporter);
    comparisons = compareSides(before, await readSide('NEW', newSource, reporter));
  } finally {
    reporter.finish();
  }
  process.stdout.write(reports[flags.format](comparisons));
  const fails = comparisons.some(({ changes }) =>
    changes.some(({ severity }) => severity === flags.failOn),
  );
  return fails ? exitStatus.foundProblems : exitStatus.done;
}

async function readSide(name: string, source: string, reporter: TerminalReporter): Promise<Side> {
  const releases = await readSource(source, reporter.downloadsOnly());
  const side = new Map(releases.map((release) => [release.provider, release]));
  if (side.size === releases.length) return side;
  throw new InputError({
    message: `${name} must be one release, but holds ${releases.length}: ${list(releases)}.`,
    hint: `Name one of them, such as ${releases.at(-1)?.label ?? ''}.`,
  });
}

function compareSides(before: Side, after: Side): Comparison[] {
  const [olds, news] = [[...before.values()], [...after.values()]];
  // A provider may be renamed, and that of some formats is only named after its folder.
  if (olds.length === 1 && news.length === 1) return compare(olds[0], news[0]);
  const names = new Set([...before.keys(), ...after.keys()]);
  if (names.size === before.size + after.size) {
    throw new InputError({
      message: `OLD and NEW have no provider in common. OLD holds ${list(olds)}, and NEW ${list(news)}.`,
      hint: 'Name two releases of the same provider.',
    });
  }
  return [...names].flatMap((name) => compare(before.get(name), after.get(name)));
}

/** A provider that only one side has is added or removed, with all that it holds. */
function compare(before?: IdentifiedRelease, after?: IdentifiedRelease): Comparison[] {
  const known = after ?? before;
  if (!known) return [];
  const empty: Release = { ...known.model, configuration: [], symbols: [], types: [] };
  const changes = diffReleases(before?.model ?? empty, after?.model ?? empty);
  return [{ provider: known.provider, from: before?.version, to: after?.version, changes }];
}

function list(releases: IdentifiedRelease[]): string {
  const names = releases.map(({ provider, version }) => `${provider} ${version}`);
  const shown = names.slice(0, listedReleases).join(', ');
  return names.length > listedReleases ? `${shown}, …` : shown;
}

function paint(text: string, tone: Tone): string {
  const { stdout } = process;
  const isColoured = tone !== 'plain' && stdout.isTTY && stdout.hasColors();
  return isColoured ? styleText(styles[tone], printable(text)) : printable(text);
}
