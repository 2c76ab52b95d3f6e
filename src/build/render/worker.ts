// A child process: renders what it is told into the cache, and answers with the digests.
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { lazy } from '../../model/maps.ts';
import { Cache } from '../cache/index.ts';
import { inheritFingerprint } from '../compile/program.js';
import { jobRunner } from './jobs.ts';
import type { WorkerSetup } from './worker-process.ts';
import type { Message } from './rendering.ts';

export async function serve(): Promise<void> {
  // A build that was killed leaves no worker behind.
  process.on('disconnect', () => process.exit());

  const messages = on(process, 'message') as AsyncIterable<[Message]>;
  // A job cancels the suggestions that wait before it, so it is noticed ahead of its turn.
  const build = { hasAsked: false };
  process.on('message', (message) => (build.hasAsked ||= 'job' in (message as Message)));
  const { workDir, siteFile, fingerprint, isEager } = JSON.parse(
    process.argv[3] ?? '',
  ) as WorkerSetup;
  inheritFingerprint(fingerprint);
  const renderer = lazy(async () => (await import('./renderer.ts')).createRenderer(siteFile));
  const { run, follow } = jobRunner(new Cache(workDir), renderer);
  if (isEager) await renderer();
  for await (const [message] of messages) {
    if ('job' in message) process.send?.(await run(message.job));
    else if (!build.hasAsked) await follow(message.suggestion);
    // Lets messages come in and go out.
    await setImmediate();
  }
}
