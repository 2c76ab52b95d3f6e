// The entry of a child process: does one job in its working directory, which is Astro's root.
import { job, pageData, readJobFile, viewOf, warnings } from '../../document/current-job.ts';
import { type Files, takeShare } from '../../document/job.ts';
import { Cache } from '../cache/index.ts';
import { writeFiles } from '../cache/work-files.ts';
import { type Delivery, deliveryFile, type Rendering } from './protocol.ts';

// A build that was killed leaves no worker behind.
process.on('disconnect', () => process.exit(1));

const { workDir, siteKey, searchKey } = readJobFile(deliveryFile) as Delivery;
const cache = new Cache(workDir);
const deliver = (key: string, files: Files = new Map()) =>
  cache.set(key, { files, warnings: warnings.get(key) ?? [] } satisfies Rendering);

const keys = [...job.releases, ...job.comparisons].map((task) => task.folder).concat(siteKey ?? []);
// Pagefind is a process of its own, and works while Astro does.
await Promise.all([keys.length > 0 && renderPages(), indexForSearch()]);
process.channel?.unref();

async function renderPages(): Promise<void> {
  const [{ composePages }, { runAstro }] = await Promise.all([
    import('../../writers/mdx/compose-pages.ts'),
    import('./run-astro.ts'),
  ]);
  for (const task of job.releases) {
    const view = viewOf(task);
    for (const [name, document] of composePages(view, takeShare(view.routes.pages, task.share))) {
      const path = `mdx/${task.folder}/${name}`;
      writeFiles('.', [[`${path}.mdx`, String(document)]]);
      pageData.set(path, document.data);
    }
  }
  writeFiles(
    'guides',
    job.guides.map(({ mdx }, position) => [`${position}.mdx`, mdx]),
  );
  const rendered = new Map<string, Files>();
  await runAstro(job.hasSitePages, (file, content) => {
    // Tasks are below `@releases` and `@comparisons`. No provider's folder has an `@`.
    const [, key = siteKey ?? '', path = file] = /^@\w+\/(\w+)\/(.*)/.exec(file) ?? [];
    rendered.set(key, (rendered.get(key) ?? new Map<string, Uint8Array>()).set(path, content));
    if (key !== siteKey && file.endsWith('.html')) process.send?.('page');
  });
  for (const key of keys) deliver(key, rendered.get(key));
}

async function indexForSearch(): Promise<void> {
  if (!job.search || !searchKey) return;
  const { buildSearchFiles } = await import('../../writers/search/index.ts');
  deliver(searchKey, await buildSearchFiles(job.search, job.site));
}
