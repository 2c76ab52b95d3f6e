// The entry of a child process: renders one batch in its working directory, which is Astro's root.
import { once } from 'node:events';
import type { Problem } from '../../model/problem.ts';
import { Cache } from '../cache/index.ts';
import { writeFiles } from '../cache/work-files.ts';
import { comparisonOpener, openRelease } from '../plan/documents.ts';
import type { Files } from '../plan/units.ts';
import type { Batch, Rendering } from './pool.ts';

// A build that was killed leaves no worker behind.
process.on('disconnect', () => process.exit(1));

const [batch] = (await once(process, 'message')) as [Batch];
const cache = new Cache(batch.workDir);
// Pagefind is a process of its own, and works while Astro does.
await Promise.all([renderPages(batch), indexForSearch(batch)]);
process.channel?.unref();

async function renderPages({ site, units }: Batch): Promise<void> {
  if (units.every(({ kind }) => kind === 'search')) return;
  const [{ releaseOutputs, comparisonOutputs, siteOutputs }, { withAstro }] = await Promise.all([
    import('./outputs.ts'),
    import('./run-astro.ts'),
  ]);
  let mdxCount = 0;
  const keepMdx = (text: string) => {
    const file = `mdx/${mdxCount++}.mdx`;
    writeFiles('.', [[file, text]]);
    return file;
  };
  const openComparison = comparisonOpener();
  const waiting = units.flatMap((unit) => {
    const warnings: Problem[] = [];
    if (unit.kind === 'search') return [];
    const outputs =
      unit.kind === 'release'
        ? releaseOutputs(unit, site, keepMdx, (problem) => warnings.push(problem))
        : unit.kind === 'comparison'
          ? comparisonOutputs(() => openComparison(unit.input))
          : siteOutputs(unit.input, site, keepMdx);
    return { unit, outputs, warnings };
  });

  await withAstro(site, async (render) => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { unit, outputs, warnings } = next;
      const files: Files = new Map();
      for (const [path, content] of outputs) {
        files.set(path, typeof content === 'string' ? Buffer.from(content) : await render(content));
        if (typeof content !== 'string' && unit.kind !== 'site') process.send?.('page');
      }
      cache.set(unit.key, { files, warnings } satisfies Rendering);
    }
  });
}

async function indexForSearch({ site, units }: Batch): Promise<void> {
  const unit = units.find((each) => each.kind === 'search');
  if (!unit) return;
  const { searchFiles } = await import('../../writers/search/index.ts');
  const { guides, releases, comparisons } = unit.input;
  const openComparison = comparisonOpener();
  const files = await searchFiles(site.base, {
    guides,
    releases: releases.map((release) => () => openRelease(release)),
    comparisons: comparisons.map((comparison) => () => openComparison(comparison)),
  });
  cache.set(unit.key, { files, warnings: [] } satisfies Rendering);
}
