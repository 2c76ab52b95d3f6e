// The entry of a child process: renders what it is told into the cache, and answers with the digests.
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { lazy } from '../../model/maps.ts';
import { orderFiller } from './orders.ts';
import type { WorkerSetup } from './worker-process.ts';
import type { Order } from './rendering.ts';

// A build that was killed leaves no worker behind.
process.on('disconnect', () => process.exit());

const orders = on(process, 'message') as AsyncIterable<[Order]>;
// The loop below sees an order only after all the suggestions before it.
const build = { hasAsked: false };
process.on('message', (order) => (build.hasAsked ||= !(order as Order).isSuggestion));
const { workDir, appUrl, isEager } = JSON.parse(process.argv[2] ?? '') as WorkerSetup;
const renderer = lazy(async () => (await import('./renderer.ts')).createRenderer(appUrl));
const fill = orderFiller(workDir, renderer);
if (isEager) await renderer();
for await (const [order] of orders) {
  if (!order.isSuggestion) process.send?.(await fill(order));
  else if (!build.hasAsked) await fill(order);
  // Orders come, and a long answer leaves, only while this process waits.
  await setImmediate();
}
