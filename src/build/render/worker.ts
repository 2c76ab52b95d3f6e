// A child process: renders what it is told into the cache, and answers with the digests.
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { lazy } from '../../model/maps.ts';
import { jobRunner } from './jobs.ts';
import type { WorkerSetup } from './worker-process.ts';
import type { Job } from './rendering.ts';

export async function serve(): Promise<void> {
  // A build that was killed leaves no worker behind.
  process.on('disconnect', () => process.exit());

  const jobs = on(process, 'message') as AsyncIterable<[Job]>;
  // The loop below sees a job only after all the suggestions before it.
  const build = { hasAsked: false };
  process.on('message', (job) => (build.hasAsked ||= !(job as Job).isSuggestion));
  const { workDir, siteFile, isEager } = JSON.parse(process.argv[3] ?? '') as WorkerSetup;
  const renderer = lazy(async () => (await import('./renderer.ts')).createRenderer(siteFile));
  const { run } = jobRunner(workDir, renderer);
  if (isEager) await renderer();
  for await (const [job] of jobs) {
    if (!job.isSuggestion) process.send?.(await run(job));
    else if (!build.hasAsked) await run(job);
    // Jobs come, and a long answer leaves, only while this process waits.
    await setImmediate();
  }
}
