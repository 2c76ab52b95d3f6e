import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../config/settings.ts';
import { InputError, type Problem, type Warn } from '../../diagnostics/problem.ts';
import { type PlacedProvider, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { problemsOf } from '../../sources/files.ts';
import type { Guide } from '../../views/guide.ts';
import type { Files, SearchSubject, SiteSubject } from '../../views/job.ts';
import { Cache } from '../cache.ts';
import type { CatalogProvider } from '../catalog.ts';
import { digestOf, writeWhole } from '../work-files.ts';
import { findGuides } from './find-guides.ts';
import { readGuide } from './read-guide.ts';
import { ReferenceNames } from './reference-names.ts';

export interface GuidePlan {
  guides: Guide[];
  searchable: SearchSubject['guides'];
  /** The images. */
  files: Files;
}

/** Another build may still be rendering a draft that this one does not use. */
const keptMilliseconds = 60 * 60 * 1000;

/** Reads every guide, and reports the faults of all of them at once. */
export function planGuides(
  settings: Settings,
  providers: PlacedProvider<CatalogProvider>[],
  latest: SiteSubject['latest'],
  warn: Warn,
): GuidePlan {
  const { base, workDir } = settings;
  const found = [
    ...(settings.guides ? findGuides(settings.guides, base + sitePaths.guides) : []),
    ...providers.flatMap(({ provider, paths: { root } }) => {
      const folder = settings.providers.find(({ name }) => name === provider.name)?.guides;
      return folder
        ? findGuides(folder, base + root + providerPaths.guides, root.slice(0, -1))
        : [];
    }),
  ];
  const plan: GuidePlan = { guides: [], searchable: [], files: new Map() };
  const names = new ReferenceNames(latest, new Cache(workDir));
  const problems: Problem[] = [];
  // GuidePage.astro finds the documents here, two folders above Astro's root.
  const documents = join(workDir, 'render');
  for (const file of found) {
    try {
      const { guide, mdx, markdown } = readGuide(
        file,
        { base, guides: found, names, files: plan.files },
        warn,
      );
      const document = `${digestOf(mdx)}.mdx`;
      writeWhole(join(documents, document), mdx);
      plan.guides.push({ ...guide, document });
      plan.searchable.push({ title: guide.title, href: guide.href, markdown });
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  if (found.length > 0) removeOldDrafts(documents);
  return plan;
}

/** Astro compiles every document in the folder, so those of earlier edits must not pile up. */
function removeOldDrafts(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.mdx'))) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - written > keptMilliseconds) rmSync(join(folder, name), { force: true });
  }
}
