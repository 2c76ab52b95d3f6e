// The entry of a child process: renders one batch into the cache.
import { once } from 'node:events';
import type { Problem } from '../../model/problem.ts';
import { Cache } from '../cache/index.ts';
import { comparisonOpener } from '../plan/documents.ts';
import { type Files, isIndex } from '../plan/units.ts';
import type { Batch, Rendering } from './pool.ts';

// A build that was killed leaves no worker behind.
process.on('disconnect', () => process.exit(1));

const [batch] = (await once(process, 'message')) as [Batch];
const cache = new Cache(batch.workDir);
// Pagefind is a process of its own, and works while Astro does.
await Promise.all([renderPages(batch), indexForSearch(batch)]);
process.channel?.unref();

async function renderPages({ site, units, appUrl }: Batch): Promise<void> {
  if (units.every(isIndex)) return;
  const [{ outputsOf }, render] = await Promise.all([
    import('./outputs.ts'),
    import('./renderer.ts').then(({ createRenderer }) => createRenderer(appUrl)),
  ]);
  const openComparison = comparisonOpener();
  for (const unit of units) {
    if (isIndex(unit)) continue;
    const warnings: Problem[] = [];
    const warn = (problem: Problem) => warnings.push(problem);
    const files: Files = new Map();
    for (const [path, make] of outputsOf(unit, { site, warn, openComparison })) {
      files.set(path, await render(site, make()));
      if (path.endsWith('.html') && unit.kind !== 'site') process.send?.('page');
    }
    cache.set(unit.key, { files, warnings } satisfies Rendering);
  }
}

async function indexForSearch({ site, units }: Batch): Promise<void> {
  for (const unit of units) {
    if (!isIndex(unit)) continue;
    const { renderIndex } = await import('./indexes.ts');
    const files = await renderIndex(unit, site.base);
    cache.set(unit.key, { files, warnings: [] } satisfies Rendering);
  }
}
