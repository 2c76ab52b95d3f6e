import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { jobFile, type RenderJob, type WorkerMessage } from '../../views/job.ts';

/** Runs Astro in a process of its own, which gives its memory back, and returns its output folder. */
export async function runJob(
  job: RenderJob,
  root: string,
  onMessage: (message: WorkerMessage) => void,
  signal: AbortSignal,
): Promise<string> {
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, jobFile), JSON.stringify(job));
  // Without their own, the loader and the bundler would obey those of the user's project.
  writeFileSync(join(root, 'tsconfig.json'), '{}');
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');

  const worker = fork(new URL('worker.ts', import.meta.url), {
    cwd: root,
    execArgv: ['--import', import.meta.resolve('tsx')],
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    signal,
  });
  worker.on('message', onMessage);
  const [errors] = await Promise.all([worker.stderr && text(worker.stderr), once(worker, 'close')]);
  if (worker.exitCode !== 0) {
    throw new Error(`Astro stopped with ${worker.signalCode ?? 'an error'}:\n${errors ?? ''}`);
  }
  return join(root, 'dist');
}
