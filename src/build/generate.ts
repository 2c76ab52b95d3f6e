import { escapeControls } from '../model/controls.ts';
import type { SiteDocuments } from '../document/index.ts';
import type { Settings } from '../input/config/settings.ts';
import type { LanguageId } from '../model/language.ts';
import { InputError } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';
import type { FlavourName } from '../writers/markdown/flavour.ts';
import { jsonSchemas } from '../writers/json-schema/index.ts';
import { markdownFiles, type MarkdownOptions } from '../writers/markdown/index.ts';
import { mdxNameOf } from '../writers/mdx/page.ts';
import { templateOf } from '../writers/mdx/template.ts';
import { writeFiles } from './folders.ts';
import { loadCatalog } from './plan/catalog.ts';
import { siteDocuments } from './plan/documents.ts';
import { planSite } from './plan/index.ts';
import type { SitePlan } from './plan/units.ts';
import { type Difference, type Files, findDifferences } from './publish/differences.ts';
import { type Means, unlessWritten } from './publish/earlier-run.ts';
import { warnOfLargeMarkdown } from './publish/host-limits.ts';
import { publishFolder } from './publish/index.ts';
import { inheritedMdx, mdxIn } from './publish/providers.ts';
import { SharedFolder } from './publish/shared-folder.ts';
import type { BuildSummary } from './site.ts';

export interface GenerateOptions {
  format: 'mdx' | 'json-schema' | FlavourName;
  singleFile?: boolean;
  languages?: LanguageId[];
  /** Only find the differences. */
  check?: boolean;
}

interface Outcome {
  /** MDX is written without looking for any. */
  differences: Difference[];
  /** The providers of other runs, whose files in the folder were passed over. */
  others: string[];
}

/** Writes pages, and says how the folder differed. */
export async function generatePages(
  settings: Settings,
  reporter: Reporter,
  { format, singleFile, languages, check }: GenerateOptions,
): Promise<BuildSummary & Outcome> {
  if ((format === 'mdx' || format === 'json-schema') && (singleFile || languages)) {
    throw new InputError({
      place: singleFile ? '--single-file' : '--language',
      message: `This does not go with the format "${format}"${format === 'mdx' ? ', which is the default' : ''}.`,
      hint: 'Add --format markdown, or the format of your site.',
    });
  }
  const { base, outDir, frontMatter } = settings;
  const catalog = await loadCatalog(settings, reporter, { languages });
  const plan = await planSite(catalog, settings, reporter);
  const site = siteDocuments(plan, reporter.warn);
  let pages = 0;
  function* counting(files: Files): Files {
    for (const [file, content, provider] of files) {
      if (typeof content !== 'string') {
        yield [file, content];
        continue;
      }
      if (format === 'json-schema' || /\.mdx?$/.test(file)) pages++;
      warnOfLargeMarkdown(file, content, reporter.warn);
      yield [file, escapeControls(content), provider];
    }
  }

  const identities = new Map(plan.providers.map(({ segment, origin }) => [segment, origin]));
  let outcome: Outcome;
  if (format === 'mdx') {
    const files = counting(mdxFiles(site, base, reporter));
    if (!check) {
      const inherit = (old: string[]) => inheritedMdx(outDir, old, identities);
      const target = { ...settings, marker: { base }, warn: reporter.warn, inherit };
      await publishFolder(target, (dir) => {
        writeFiles(dir, files);
        return Promise.resolve(true);
      });
    }
    const { ours, others } = mdxIn(outDir, [...identities.keys()]);
    outcome = { differences: check ? findDifferences(outDir, ours, files) : [], others };
  } else {
    if (languages) refuseUnusedLanguages(site, languages);
    reporter.progress('Writing pages');
    const isSchemas = format === 'json-schema';
    const folder = new SharedFolder(outDir, isSchemas ? /\.json$/ : undefined);
    const means = { dir: outDir, cache: catalog.cache, reporter };
    const files = isSchemas
      ? jsonSchemaFiles(site, settings)
      : markdownOf(plan, { flavour: format, singleFile, languages, frontMatter }, means);
    outcome = folder.compare(counting(files), { check, identities });
    if (!check) folder.apply(outcome.differences, reporter.warn);
  }
  const releases = site.providers.flatMap((provider) => provider.releases).length;
  return { providers: site.providers.length, releases, pages, ...outcome };
}

/** Pages depend on the plan alone. Its other units are those of search and of the author's guides. */
function markdownOf(plan: SitePlan, options: MarkdownOptions, means: Means): Files {
  const units = plan.units.filter(({ kind }) => kind === 'release' || kind === 'comparison');
  return unlessWritten(['markdown', plan.site, plan.providers, units, options], means, ({ warn }) =>
    markdownFiles(siteDocuments(plan, warn), options),
  );
}

/** The MDX pages that an author can copy, in a folder for each release. */
function* mdxFiles({ providers }: SiteDocuments, base: string, reporter: Reporter): Files {
  const releases = providers.flatMap((provider) => provider.releases);
  for (const [done, release] of releases.entries()) {
    reporter.progress('Writing pages', { done, total: releases.length });
    const folder = release.info.root.slice(base.length);
    for (const document of release.pages()) {
      const name = mdxNameOf(document.route);
      if (name === undefined) continue;
      yield [`${folder}${name}.mdx`, templateOf(document)];
    }
  }
}

/** In a folder for each release, unless only one has kinds. */
function* jsonSchemaFiles({ providers }: SiteDocuments, { base, site }: Settings): Files {
  const releases = providers
    .flatMap(({ releases, listing }) =>
      releases.map((it) => ({ ...it, provider: listing.segment })),
    )
    .filter(({ open }) => jsonSchemas(open()).length > 0);
  if (releases.length === 0) {
    throw new InputError({
      place: '--format',
      message:
        'JSON Schemas describe Kubernetes kinds and the values of charts, and these sources have none.',
      hint: "Name CRDs, a Helm chart or an operator's repository.",
    });
  }
  for (const { info, open, provider } of releases) {
    const folder = releases.length > 1 ? info.root.slice(base.length) : '';
    for (const [path, make] of jsonSchemas(open(), site))
      yield [folder + path, `${JSON.stringify(make(), undefined, 2)}\n`, provider];
  }
}

/** A provider that has none of the languages keeps its own, so the option would do nothing. */
function refuseUnusedLanguages({ providers }: SiteDocuments, languages: LanguageId[]): void {
  const offered = new Set<LanguageId>();
  for (const { pages } of providers.flatMap(({ releases }) => releases)) {
    const [overview] = pages();
    for (const language of overview?.languages ?? []) offered.add(language);
    if (languages.some((language) => offered.has(language))) return;
  }
  throw new InputError({
    place: '--language',
    message: `No provider here is written in ${languages.join(' or ')}.`,
    hint: `Choose from ${[...offered].join(', ')}.`,
  });
}
