// @ts-check
// What a worker's process is started with. Its first argument is the bundle of provdoc's code.
import { loadBundle } from '../compile/load.js';

const entries = /** @type {{ worker: () => Promise<void> }} */ (
  loadBundle(process.argv[2] ?? '', 'worker')
);
await entries.worker();
