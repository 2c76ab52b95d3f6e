import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { RenderJob, SiteInfo, WorkerMessage } from '../../views/job.ts';
import type { Reporter } from '../reporter.ts';
import type { SitePlan } from '../plan/index.ts';
import { planBatches, type Portion } from './batches.ts';
import { placeUnit } from './place.ts';
import { runJob } from './run-job.ts';

/** Renders every page into `siteDir`. */
export async function renderSite(
  plan: SitePlan,
  site: SiteInfo,
  { siteDir, workDir }: { siteDir: string; workDir: string },
  reporter: Reporter,
): Promise<void> {
  const count = { done: 0, total: plan.units.reduce((sum, each) => sum + each.pageCount, 0) };
  const onMessage = (message: WorkerMessage) => {
    if ('warning' in message) reporter.warn(message.warning);
    else reporter.progress('Rendering pages', { ...count, done: ++count.done });
  };
  reporter.progress('Rendering pages', count);

  mkdirSync(workDir, { recursive: true });
  const scratchDir = mkdtempSync(join(workDir, 'render-'));
  const failure = new AbortController();

  async function renderBatch(portions: Portion[], position: number): Promise<void> {
    const root = join(scratchDir, String(position));
    const job: RenderJob = { site, providers: plan.providers, releases: [], comparisons: [] };
    for (const [at, { unit, share }] of portions.entries()) {
      const folder = String(at);
      if (unit.kind === 'release') job.releases.push({ ...unit.subject, share, folder });
      else job.comparisons.push({ ...unit.subject, folder });
    }
    const outDir = await runJob(job, root, onMessage, failure.signal);
    for (const [at, { unit }] of portions.entries()) {
      // These are the folders of src/pages. No provider's has an `@`.
      const renderedDir = join(outDir, `@${unit.kind}s`, String(at));
      // A share of a release with very few pages can be empty.
      if (existsSync(renderedDir)) placeUnit(renderedDir, unit, { dir: siteDir, ...site });
    }
    // What remains are the pages of no unit, which are the same in every batch.
    const filter = (source: string) => !basename(source).startsWith('@');
    if (position === 0) cpSync(outDir, siteDir, { recursive: true, filter });
    rmSync(root, { recursive: true });
  }

  const cores = availableParallelism();
  const limit = pLimit(cores);
  const runs = planBatches(plan.units, cores).map((batch, at) => limit(renderBatch, batch, at));
  try {
    await Promise.all(runs);
  } finally {
    failure.abort();
    await Promise.allSettled(runs);
    rmSync(scratchDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
