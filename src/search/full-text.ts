import { join } from 'node:path';
import * as pagefind from 'pagefind';
import { sitePaths } from '../routes/site-routes.ts';

/** Words that stand on every page, or that repeat others in another language. */
const notIndexed = [
  '[data-lang]:not([data-lang~=typescript])',
  '.badge',
  '.boilerplate',
  '.code',
  '.repeats',
  '.branch > summary',
  '.branch-source',
  '.expand-all',
  '.type',
];

/** Indexes the latest releases, so that nothing is found once for each version. */
export async function writeFullTextIndex(siteDir: string): Promise<void> {
  try {
    const { index, errors } = await pagefind.createIndex({ excludeSelectors: notIndexed });
    if (!index) throw failure(errors);
    await succeed(index.addDirectory({ path: siteDir, glob: '*/latest/**/*.html' }));
    await succeed(index.writeFiles({ outputPath: join(siteDir, sitePaths.fullTextIndex) }));
  } finally {
    await pagefind.close();
  }
}

async function succeed(step: Promise<{ errors: string[] }>): Promise<void> {
  const { errors } = await step;
  if (errors.length > 0) throw failure(errors);
}

function failure(errors: string[]): Error {
  return new Error(`Pagefind could not index the site: ${errors.join('; ')}`);
}
