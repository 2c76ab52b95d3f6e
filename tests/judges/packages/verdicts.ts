// What the judges of charts and of modules share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { ExplainedField } from '../../../src/api.d.ts';
import { diff } from '../../../src/index.ts';

export interface Pair {
  before: string;
  after: string;
  scratchDir: string;
}

export interface Refusal {
  file: string;
  reason: string;
}

/** Judges each OLD and NEW of the arguments, or with `--quick` the two samples. */
export async function judgePairs(
  command: Command,
  samples: string[],
  judge: (pair: Pair) => Promise<number>,
): Promise<void> {
  command
    .argument('[folders...]', 'OLD NEW, once or more: two releases')
    .option('--quick', "the project's own samples")
    .parse();
  const own = samples.map((path) => join(import.meta.dirname, '../../..', path));
  const folders = [...(command.opts().quick ? own : []), ...command.args].map((it) => resolve(it));
  if (folders.length === 0 || folders.length % 2 > 0) command.help({ error: true });

  let refusals = 0;
  for (let at = 0; at < folders.length; at += 2) {
    const [before, after] = folders.slice(at);
    const scratchDir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
    console.log(`\n${before} to ${basename(after)}`);
    try {
      refusals += await judge({ before, after, scratchDir });
    } catch (error) {
      fail(`Not checked: ${String(error)}`);
    } finally {
      rmSync(scratchDir, { recursive: true, force: true });
    }
  }
  if (refusals === 0) fail('No upgrade was refused, so `--used-in` has not been judged.');
}

export function fail(message: string): void {
  console.log(`  ${message.replace(/\s+/g, ' ')}`);
  process.exitCode = 1;
}

/** Without punctuation, since the tools escape and wrap the same text in different ways. */
function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/<br ?\/?>/g, ' ')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

export interface Row {
  name: string;
  description: string;
  /** Where we show it, if we do. */
  field?: ExplainedField;
}

export function reportRows(tool: string, rows: Row[]): void {
  let [absent, lacking] = [0, 0];
  for (const { name, description, field } of rows) {
    if (!field) {
      absent++;
      fail(`Not shown: ${name}`);
      continue;
    }
    const facts = field.facts.flatMap(({ label, values }) => [label, ...values]);
    const shown = [field.description, field.deprecation ?? '', field.type, ...field.badges];
    const ours = new Set([...shown, ...facts].flatMap(wordsOf));
    const lost = wordsOf(description).filter((word) => !ours.has(word));
    if (lost.length === 0) continue;
    lacking++;
    fail(`The description of ${name} lacks: ${lost.join(' ')}`);
  }
  if (rows.length === 0) fail(`Not checked: there is no row in ${tool}.`);
  const described = rows.filter(({ description }) => description).length;
  console.log(
    `  ${tool}: ${rows.length} rows, ${absent} not shown; ${described} descriptions, ${lacking} not whole`,
  );
}

/** A refusal is named if a break is used in its file, and is about a name that the tool gives. */
export async function reportRefusals({ before, after }: Pair, refusals: Refusal[]): Promise<void> {
  const files = [...new Set(refusals.map(({ file }) => file))];
  const { changes } = files.length ? await diff(before, after, { usedIn: files }) : { changes: [] };
  const breaks = changes.filter(({ severity }) => severity === 'breaking');
  const missed = refusals.filter(({ file, reason }) => {
    const words = reason.split(/[^\w-]+/);
    return !breaks.some(
      ({ uses, path, symbol }) =>
        uses?.some((use) => resolve(use.file) === file) &&
        words.includes((path ?? symbol).split(/[./]/).at(-1) ?? ''),
    );
  });
  for (const { file, reason } of missed) fail(`Missed: ${basename(file)}: ${reason}`);
  console.log(
    `  Upgrade: ${files.length} newly refused for ${refusals.length} reasons, ${missed.length} reasons missed`,
  );
}
