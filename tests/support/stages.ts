import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeFiles } from '../../src/build/folders.ts';
import { InputError } from '../../src/model/problem.ts';
import { diffReleases } from '../../src/diff/index.ts';
import { publicComparison } from '../../src/writers/json/changes.ts';
import { markdownReport, textReport } from './reports.ts';
import { mdxNameOf, mdxOf } from '../../src/writers/mdx/page.ts';
import type { Release } from '../../src/model/release.ts';
import { readReleases } from '../../src/input/readers/index.ts';
import { hasTwin } from '../../src/routes/text-routes.ts';
import { pagefindRecords } from '../../src/writers/search/records.ts';
import { topicsOfPages } from '../../src/writers/search/page-topics.ts';
import { releaseTopics } from '../../src/writers/search/release-topics.ts';
import { releaseDocuments } from '../../src/document/index.ts';
import { twinOf } from '../../src/writers/markdown/twin.ts';
import { blocksOf, contextOf } from './documents.ts';
import type { ProviderFiles } from './providers.ts';
import { sourceFile } from './releases.ts';

export function readFiles(files: ProviderFiles): Release[] {
  const sources = Object.entries(files).map(([file, text]) => sourceFile(file, text));
  return readReleases(sources, () => undefined);
}

/** No release when the files are refused. Any other failure is thrown. */
export function readUnlessRefused(files: ProviderFiles): Release[] {
  try {
    return readFiles(files);
  } catch (error) {
    if (error instanceof InputError && error.problems.every(({ file }) => file)) return [];
    throw error;
  }
}

/**
 * Takes a release through all of a build but Astro and Pagefind: routes, MDX, examples in each
 * language, Markdown twins, search documents, and its comparison with `earlier`.
 */
export function runStages(release: Release, earlier: Release): void {
  const dir = mkdtempSync(path.join(tmpdir(), 'provdoc-stages-'));
  try {
    const context = contextOf(release);
    for (const document of releaseDocuments(context)) {
      const name = mdxNameOf(document.route);
      if (name !== undefined) writeFiles(dir, [[`${name}.mdx`, mdxOf(document).text]]);
      blocksOf(document);
      if (hasTwin(document.route)) twinOf(document);
    }
    pagefindRecords(releaseTopics(topicsOfPages(context), { provider: 'demo', path: '' }));
  } finally {
    rmSync(dir, { recursive: true });
  }
  if (earlier.ecosystem !== release.ecosystem) return;
  const comparisons = [{ provider: release.name, changes: diffReleases(earlier, release) }];
  textReport(comparisons);
  markdownReport(comparisons);
  JSON.stringify(publicComparison(comparisons));
}
