import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { jobFile, type RenderJob } from '../../document/job.ts';
import { type Delivery, deliveryFile } from './protocol.ts';

export interface JobOptions {
  /** The bundled worker. */
  entry: string;
  /** A new folder beside the worker's. */
  root: string;
  onPage: () => void;
  signal: AbortSignal;
}

const engineFlags = [
  // Most of what rendering allocates dies young, and a larger nursery copies less of it.
  '--max-semi-space-size=32',
  // Node 20 optimizes code too soon, on cores that are all busy. Later ones lack fault and flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : []),
];

/** Does a job in a process of its own, which gives its memory back. The results are in the cache. */
export async function runJob(
  job: RenderJob,
  delivery: Delivery,
  { entry, root, onPage, signal }: JobOptions,
): Promise<void> {
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, jobFile), JSON.stringify(job));
  writeFileSync(join(root, deliveryFile), JSON.stringify(delivery));

  const worker = fork(entry, {
    cwd: root,
    execArgv: [...engineFlags, ...process.execArgv.filter((flag) => flag.startsWith('--cpu-prof'))],
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    signal,
  });
  worker.on('message', onPage);
  const [errors] = await Promise.all([worker.stderr && text(worker.stderr), once(worker, 'close')]);
  if (worker.exitCode !== 0) {
    throw new Error(`Rendering stopped with ${worker.signalCode ?? 'an error'}:\n${errors ?? ''}`);
  }
}
