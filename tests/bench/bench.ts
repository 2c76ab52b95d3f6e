import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Measurement, measure, medians } from './measure.ts';

const command = join(import.meta.dirname, '../../scripts/provdoc.js');

/** A scratch folder, and how often each measurement is repeated. */
export class Bench {
  readonly dir = mkdtempSync(join(tmpdir(), 'provdoc-bench-'));
  readonly runs: number;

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
      throw new Error(`provdoc ${args.join(' ')} ended with ${result.status}`);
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
}
