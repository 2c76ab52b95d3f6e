import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import type { Site } from '../../site/page.ts';
import { writeFiles } from '../cache/work-files.ts';
import { compiledUrl } from '../compiled.js';
import type { Files, Unit } from '../plan/units.ts';
import { planBatches } from './batches.ts';

/** All that one process is told. It puts each unit's `Rendering` in the cache, under its `key`. */
export interface Batch {
  site: Site;
  workDir: string;
  units: (Unit & { key: string })[];
}

export interface Rendering {
  files: Files;
  warnings: Problem[];
}

interface PoolOptions extends Omit<Batch, 'units'> {
  keyOf: (unit: Unit) => string;
  reporter: Reporter;
}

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

  mkdirSync(join(workDir, 'render'), { recursive: true });
  const scratchDir = mkdtempSync(join(workDir, 'render', 'build-'));
  const failure = new AbortController();
  const { signal } = failure;
  const removeScratch = () => rmSync(scratchDir, { recursive: true, force: true, maxRetries: 3 });
  const stopListening = onExit(() => {
    failure.abort();
    removeScratch();
  });
  const cores = availableParallelism();
  const limit = pLimit(cores);
  let runs: Promise<void>[] = [];
  try {
    // Without their own, Node and the bundler would obey those of the user's project.
    writeFiles(scratchDir, [
      ['tsconfig.json', '{}'],
      ['package.json', '{"type": "module"}'],
    ]);
    const entry = new URL(await compiledUrl('worker'));
    runs = planBatches(units, cores).map(async (batched, at) => {
      const root = join(scratchDir, String(at));
      const batch = {
        site,
        workDir,
        units: batched.map((unit) => ({ ...unit, key: keyOf(unit) })),
      };
      await limit(() => runBatch(batch, { entry, root, onPage, signal }));
      // Lets the next process start before this one's files are placed.
      await setImmediate();
      batched.forEach(onRendered);
      await rm(root, { recursive: true });
    });
    await Promise.all(runs);
  } finally {
    failure.abort();
    await Promise.allSettled(runs);
    stopListening();
    removeScratch();
  }
}

/** In a process of its own, which gives its memory back. `root` is a new folder. */
async function runBatch(
  batch: Batch,
  {
    entry,
    root,
    onPage,
    signal,
  }: { entry: URL; root: string; onPage: () => void; signal: AbortSignal },
): Promise<void> {
  mkdirSync(root, { recursive: true });
  const worker = fork(entry, {
    cwd: root,
    execArgv: [...engineFlags, ...process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'))],
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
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
