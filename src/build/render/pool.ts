import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import { noSitePages, type RenderJob, type SiteInfo } from '../../document/job.ts';
import type { RenderUnit } from '../plan/units.ts';
import type { Reporter } from '../../model/reporter.ts';
import { planBatches, type Portion } from './batches.ts';
import type { Delivery } from './protocol.ts';
import { runJob } from './run-job.ts';
import { bundleRuntime } from './runtime.ts';

interface Context {
  site: SiteInfo;
  workDir: string;
  /** Where in the cache a portion is to be put. */
  keyOf: (portion: Portion) => string;
  reporter: Reporter;
}

/** Renders units into the cache, with one process on each core. */
export async function renderInProcesses(
  units: RenderUnit[],
  context: Context,
  onRendered: (portion: Portion) => void,
): Promise<void> {
  const { workDir, reporter } = context;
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
    const entry = await bundleRuntime(scratchDir);
    runs = planBatches(units, cores).map(async (portions, at) => {
      const root = join(scratchDir, String(at));
      await limit(() => runJob(...describeJob(portions, context), { entry, root, onPage, signal }));
      // Lets the next process start before this one's files are placed.
      await setImmediate();
      for (const portion of portions) onRendered(portion);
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

function describeJob(
  portions: Portion[],
  { site, workDir, keyOf }: Context,
): [RenderJob, Delivery] {
  const job: RenderJob = {
    ...noSitePages,
    site,
    hasSitePages: false,
    releases: [],
    comparisons: [],
  };
  const delivery: Delivery = { workDir };
  for (const portion of portions) {
    const { unit, share } = portion;
    const key = keyOf(portion);
    switch (unit.kind) {
      case 'release':
        job.releases.push({ ...unit.subject, share, folder: key });
        break;
      case 'comparison':
        job.comparisons.push({ ...unit.subject, folder: key });
        break;
      case 'site':
        Object.assign(job, unit.subject, { hasSitePages: true });
        delivery.siteKey = key;
        break;
      case 'search':
        job.search = unit.subject;
        delivery.searchKey = key;
    }
  }
  return [job, delivery];
}
