import { composeGuide } from '../../document/guides/compose-guide.ts';
import type { Guide } from '../../document/guides/guide.ts';
import type { GuideContext } from '../../document/guides/links.ts';
import { ReferenceNames } from '../../document/guides/reference-names.ts';
import type { Settings } from '../../input/config/settings.ts';
import { isMarkdown } from '../../input/file-names.ts';
import { findGuides, linkedFile, linkTo } from '../../input/guides/find-guides.ts';
import { isImage } from '../../input/guides/images.ts';
import { readGuide } from '../../input/guides/read-guide.ts';
import { problemsOf } from '../../input/sources/refusals.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { Claims, toSegment } from '../../routes/names.ts';
import { providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { writeGuideMdx } from '../../writers/mdx/guide.ts';
import type { SearchableGuide } from '../../writers/search/guide-topic.ts';
import { openRelease } from './documents.ts';
import { addImage } from './images.ts';
import type { PlanContext } from './context.ts';
import type { Files, LatestRelease } from './units.ts';

export interface GuidePlan {
  guides: Guide[];
  searchable: SearchableGuide[];
  /** The images. */
  files: Files;
}

/** Reads every guide, and reports the faults of all of them at once. */
export function planGuides(
  settings: Settings,
  { providers, cache }: Pick<PlanContext, 'providers' | 'cache'>,
  latest: LatestRelease[],
  warn: Warn,
): GuidePlan {
  const { base } = settings;
  const guidesIn = (folder: string | undefined, path: string, segment?: string) => {
    const paths = Claims.ofPaths();
    return (folder ? findGuides(folder, warn) : []).map((guide) => {
      const own = paths.claim((guide.name || 'overview').split('/').map(toSegment).join('/'));
      return { ...guide, href: `${base}${path}${own}/`, segment };
    });
  };
  const found = [
    ...guidesIn(settings.guides, sitePaths.guides),
    ...providers.flatMap(({ provider, paths: { root } }) => {
      const folder = settings.providers.find(({ name }) => name === provider.name)?.guides;
      return guidesIn(folder, root + providerPaths.guides, root.slice(0, -1));
    }),
  ];
  const releases = latest.map(({ segment, release }) => ({
    segment,
    key: release,
    open: () => openRelease(release),
  }));
  const names = new ReferenceNames(releases, cache.remember.bind(cache));
  const plan: GuidePlan = { guides: [], searchable: [], files: new Map() };
  const hint = 'Its path is relative to the guide.';
  const problems: Problem[] = [];
  for (const { file, href, segment } of found) {
    const guides = new Map(found.map((other) => [linkTo(file, other.file), other.href]));
    const imageHref = (url: string) => base + addImage(linkedFile(file, url), plan.files, { hint });
    const follow: GuideContext['follow'] = (url) => {
      const target = linkedFile(file, url);
      const kind = isImage(target) ? 'image' : isMarkdown(target) ? 'guide' : 'other';
      return { kind, url: linkTo(file, target) };
    };
    try {
      const source = readGuide(file, warn);
      const context = { base, href, segment, names, guides, follow, imageHref };
      const { guide, sections } = composeGuide(source, context, warn);
      plan.guides.push({ ...guide, mdx: writeGuideMdx(source, guide.code) });
      plan.searchable.push({ title: guide.title, href, segment, sections });
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return plan;
}
