import type { Settings } from '../../input/config/settings.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { type PlacedProvider, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { problemsOf } from '../../input/sources/files.ts';
import type { Guide } from '../../document/guides/guide.ts';
import type { Files, SearchSubject, SiteSubject } from '../../document/job.ts';
import { Cache } from '../cache/index.ts';
import type { CatalogProvider } from '../plan/catalog.ts';
import { findGuides } from './find-guides.ts';
import { readGuide } from './read-guide.ts';
import { ReferenceNames } from './reference-names.ts';

export interface GuidePlan {
  guides: Guide[];
  searchable: SearchSubject['guides'];
  /** The images. */
  files: Files;
}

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
  for (const file of found) {
    try {
      const { guide, mdx, markdown } = readGuide(
        file,
        { base, guides: found, names, files: plan.files },
        warn,
      );
      plan.guides.push({ ...guide, mdx });
      plan.searchable.push({ title: guide.title, href: guide.href, markdown });
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return plan;
}
