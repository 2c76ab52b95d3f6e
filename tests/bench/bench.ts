import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { installed, toolsDir } from '../judges/tools.ts';
import { command, sampleDir } from '../support/provdoc.ts';
import { type Cost, type Measurement, measure, medians, ratio, show } from './measure.ts';

/** A clone compiles each part of provdoc when it first needs it, and no figure may include that. */
export async function compile(command: string): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'provdoc-bench-'));
  await execa(process.execPath, [command, 'build', sampleDir], { cwd });
  rmSync(cwd, { recursive: true });
}

/** The command of an earlier commit of this repository. */
export async function commandAt(commit: string): Promise<string> {
  const script = 'scripts/provdoc.js';
  const dir = await installed(toolsDir, `provdoc-${commit}`, async (cwd) => {
    await execa({ cwd: join(import.meta.dirname, '../..') })`git archive ${commit}`.pipe({
      cwd,
    })`tar -x`;
    await execa({ cwd })`npm ci --omit=dev`;
    await compile(join(cwd, script));
  });
  return join(dir, script);
}

/** A scratch folder, how often each measurement is repeated, and the figures so far. */
export class Bench {
  readonly dir = mkdtempSync(join(tmpdir(), 'provdoc-bench-'));
  readonly runs: number;
  readonly #rows: string[][] = [];

  constructor(runs: number) {
    this.runs = runs;
  }

  /** An empty working directory, so one without a cache. */
  fresh(name: string): string {
    const dir = join(this.dir, name);
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir);
    return dir;
  }

  async provdoc(cwd: string, ...args: string[]): Promise<Measurement> {
    const result = await measure([command, ...args], cwd);
    if (result.status !== 0)
      throw new Error(
        `provdoc ${args.join(' ')} ended with ${result.status}:\n${result.messages.join('\n')}`,
      );
    return result;
  }

  /** Runs the steps in turn, so that a machine that slows down slows them all. */
  async inTurn(...steps: (() => Promise<Measurement>)[]) {
    const results = steps.map((): Measurement[] => []);
    for (let run = 0; run < this.runs; run++) {
      for (const [at, step] of steps.entries()) results[at].push(await step());
    }
    return results.map(medians);
  }

  /** Prints a figure, and keeps it for the summary. */
  row(label: string, figure: string, from = ''): void {
    this.#rows.push([label, figure, from]);
    console.log(`${label}: ${figure}${from && ` (${from})`}`);
  }

  /** A row for the ratio of two times. */
  compare(label: string, ours: Cost, name: string, other: Cost): void {
    const figure = `${ratio(ours.seconds, other.seconds)} ${name}`;
    this.row(label, figure, `${show(ours)} against ${show(other)}`);
  }

  summary(): string {
    const widthOf = (at: number) => Math.max(...this.#rows.map((row) => row[at].length));
    const lineOf = (row: string[]) => row.map((cell, at) => cell.padEnd(widthOf(at))).join('  ');
    return this.#rows.map((row) => lineOf(row).trimEnd()).join('\n');
  }
}
