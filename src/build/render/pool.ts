import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import type { Site } from '../../site/page.ts';
import { compiledUrl } from '../compile/compiled.js';
import type { Files, Unit } from '../plan/units.ts';
import { planBatches } from './batches.ts';

/** All that one process is told. It puts each unit's `Rendering` in the cache, under its `key`. */
export interface Batch {
  site: Site;
  workDir: string;
  /** Of the compiled site. */
  appUrl: string;
  units: (Unit & { key: string })[];
}

export interface Rendering {
  files: Files;
  warnings: Problem[];
}

interface PoolOptions extends Pick<Batch, 'site' | 'workDir'> {
  keyOf: (unit: Unit) => string;
  reporter: Reporter;
}

const signalWaitMilliseconds = 200;

const engineFlags = [
  // Most of what rendering allocates dies young, and a larger nursery copies less of it.
  '--max-semi-space-size=32',
  // Node 20 optimizes code too soon, on cores that are all busy. Later ones lack fault and flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : []),
];

/** Renders units into the cache, with one process on each core. */
export async function renderInProcesses(
  units: Unit[],
  { site, workDir, keyOf, reporter }: PoolOptions,
  onRendered: (unit: Unit) => void,
): Promise<void> {
  const count = { done: 0, total: units.reduce((sum, unit) => sum + unit.pageCount, 0) };
  const onPage = () => reporter.progress('Rendering pages', { ...count, done: ++count.done });
  reporter.progress('Rendering pages', count);

  const [entry, appUrl] = await Promise.all([compiledUrl('worker'), compiledUrl('site')]);
  const failure = new AbortController();
  const { signal } = failure;
  const stopListening = onExit(() => failure.abort());
  const cores = availableParallelism();
  const limit = pLimit(cores);
  let runs: Promise<void>[] = [];
  try {
    runs = planBatches(units, cores).map(async (batched) => {
      const keyed = batched.map((unit) => ({ ...unit, key: keyOf(unit) }));
      const batch = { site, workDir, appUrl, units: keyed };
      await limit(() => runBatch(batch, { entry, onPage, signal }));
      // Lets the next process start before this one's files are placed.
      await setImmediate();
      batched.forEach(onRendered);
    });
    await Promise.all(runs);
  } catch (error) {
    // Ctrl-C reaches the workers too, and their end can be heard before this process's own signal.
    await setTimeout(signalWaitMilliseconds);
    throw error;
  } finally {
    failure.abort();
    await Promise.allSettled(runs);
    stopListening();
  }
}

/** In a process of its own, which gives its memory back. */
async function runBatch(
  batch: Batch,
  { entry, onPage, signal }: { entry: string; onPage: () => void; signal: AbortSignal },
): Promise<void> {
  const worker = fork(new URL(entry), {
    execArgv: [...engineFlags, ...process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'))],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    signal,
  });
  worker.on('message', onPage);
  // A worker that dies before it has read this is reported below, with what it printed.
  worker.send(batch, () => undefined);
  const [errors] = await Promise.all([worker.stderr && text(worker.stderr), once(worker, 'close')]);
  if (worker.exitCode !== 0) {
    throw new Error(`Rendering stopped with ${worker.signalCode ?? 'an error'}:\n${errors ?? ''}`);
  }
}
