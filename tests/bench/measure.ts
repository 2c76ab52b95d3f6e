import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { filesBelow } from '../../src/build/folders.ts';

export interface Measurement {
  seconds: number;
  /** The peak of the resident memory of the process and all below it. */
  megabytes: number;
  /** Seconds by the first words of each line of progress. */
  stages: Map<string, number>;
  status: number | null;
  /** What it wrote to stderr. */
  messages: string[];
}

export type Medians = Pick<Measurement, 'seconds' | 'megabytes' | 'stages'>;

export type Cost = Pick<Measurement, 'seconds'> & Partial<Pick<Measurement, 'megabytes'>>;

export interface Size {
  bytes: number;
  files: number;
}

/** Runs a program, by default Node. Reads memory from /proc, so it needs Linux. */
export async function measure(
  args: string[],
  cwd: string,
  program = process.execPath,
): Promise<Measurement> {
  const start = performance.now();
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  let kilobytes = 0;
  const sampler = setInterval(
    () => (kilobytes = Math.max(kilobytes, residentBelow(child.pid))),
    100,
  );

  const stages = new Map<string, number>();
  let [stage, since] = ['Starting', start];
  const enter = (next: string) => {
    stages.set(stage, (stages.get(stage) ?? 0) + (performance.now() - since) / 1000);
    [stage, since] = [next, performance.now()];
  };
  const messages: string[] = [];
  createInterface(child.stderr).on('line', (line) => {
    messages.push(line);
    enter(/^[A-Z][a-z]+ing\b/.exec(line)?.[0] ?? stage);
  });
  await once(child, 'close');
  clearInterval(sampler);
  enter('');
  return {
    seconds: (since - start) / 1000,
    megabytes: kilobytes / 1024,
    stages,
    status: child.exitCode,
    messages,
  };
}

function residentBelow(pid: number | string | undefined): number {
  try {
    const own = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
      .split(' ')
      .filter(Boolean);
    return children.reduce((sum, child) => sum + residentBelow(child), Number(own));
  } catch {
    // It ended between two reads.
    return 0;
  }
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function medians(runs: Measurement[]): Medians {
  const stages = [...runs[0].stages.keys()].map(
    (stage) => [stage, median(runs.map((run) => run.stages.get(stage) ?? 0))] as const,
  );
  return {
    seconds: median(runs.map((run) => run.seconds)),
    megabytes: median(runs.map((run) => run.megabytes)),
    stages: new Map(stages),
  };
}

export function sizeOf(dir: string): Size {
  const sizes = filesBelow(dir).map((file) => statSync(join(dir, file)).size);
  return { bytes: sizes.reduce((sum, size) => sum + size, 0), files: sizes.length };
}

/** A short run may end before its memory is first read. */
export function show({ seconds, megabytes }: Cost): string {
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  const time = `${seconds.toFixed(seconds < 3 ? 2 : 1)} s`;
  return megabytes ? `${time}, ${megabytes.toFixed(0)} MB` : time;
}

export function showStages({ stages }: Medians): string {
  return [...stages].map(([stage, seconds]) => `${stage} ${seconds.toFixed(1)} s`).join(', ');
}

export function showSize({ bytes, files }: Size): string {
  return `${(bytes / 1e6).toFixed(1)} MB in ${files} files`;
}

export function ratio(ours: number, other: number): string {
  return `${(ours / other).toFixed(2)}×`;
}
