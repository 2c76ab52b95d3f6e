import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadCatalog } from '../../src/build/plan/catalog.ts';
import { siteDocuments } from '../../src/build/plan/documents.ts';
import { planSite } from '../../src/build/plan/index.ts';
import { type Block, blocksIn, type Document } from '../../src/document/blocks.ts';
import { comparisonDocuments } from '../../src/document/changes/pages.ts';
import {
  type ReleaseDocument,
  releaseDocuments,
  type SiteDocuments,
} from '../../src/document/index.ts';
import { ReleaseContext } from '../../src/document/release-context.ts';
import { diffReleases } from '../../src/diff/index.ts';
import { resolveSettings } from '../../src/input/config/settings.ts';
import type { Release } from '../../src/model/release.ts';
import { ComparisonRoutes } from '../../src/routes/comparison-routes.ts';
import { sampleDir } from './provdoc.ts';
import { pulumiRelease } from './releases.ts';

export function contextOf(release: Release, version = '1'): ReleaseContext {
  const info = { title: release.name, version, root: `/demo/${version}/`, providerRoot: '/demo/' };
  return new ReleaseContext(release, info);
}

/** The page at a path such as `resources/Box/`. */
export function documentOf(release: Release, path: string): ReleaseDocument {
  const found = [...releaseDocuments(contextOf(release))].find(({ route }) => route.path === path);
  if (!found) throw new Error(`There is no page at ${path}`);
  return found;
}

export function comparisonOf(before: Release, after: Release): Document[] {
  const side = (context: ReleaseContext) => ({ info: context.info, open: () => context });
  const routes = new ComparisonRoutes(diffReleases(before, after), '/demo/changes/1...2/');
  return [
    ...comparisonDocuments({
      routes,
      before: side(contextOf(before)),
      after: side(contextOf(after, '2')),
    }),
  ];
}

/** The sample providers in `schemas/`, with every page made. */
export async function sampleSite(): Promise<SiteDocuments> {
  const dir = mkdtempSync(join(tmpdir(), 'provdoc-documents-'));
  try {
    const reporter = { progress: () => undefined, warn: () => undefined };
    const settings = resolveSettings({ sources: [dirname(sampleDir)] }, reporter.warn, dir);
    const plan = planSite(await loadCatalog(settings, reporter), settings, reporter);
    const { home, providers } = siteDocuments(plan, reporter.warn);
    const made = <Owner extends { pages: () => Iterable<Document> }>(owner: Owner) => {
      const pages = [...owner.pages()];
      // A comparison reads its releases only when the details of a change are asked for.
      for (const block of pages.flatMap(({ blocks }) => blocks))
        if (block.kind === 'changes') for (const section of block.sections) section.details();
      return { ...owner, pages: () => pages };
    };
    return {
      home,
      providers: providers.map((provider) => ({
        ...provider,
        releases: provider.releases.map(made),
        comparisons: provider.comparisons.map(made),
      })),
    };
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** Between them, these have a block of every kind. */
export async function sampleDocuments(): Promise<Document[]> {
  const { home, providers } = await sampleSite();
  const many = Object.fromEntries(
    Array.from({ length: 400 }, (_, at) => [`demo:index:Box${at}`, {}]),
  );
  return [
    home,
    ...providers.flatMap(({ changelog, releases, comparisons }) => [
      changelog,
      ...[...releases, ...comparisons].flatMap(({ pages }): Document[] => [...pages()]),
    ]),
    // Only a comparison that is too long for one page has an index and neighbours.
    ...comparisonOf(pulumiRelease({ resources: many }), pulumiRelease({})),
  ];
}

/** At any depth. */
export function blocksOf({ lead, blocks }: Pick<Document, 'lead' | 'blocks'>): Block[] {
  const withInner = (block: Block): Block[] => [block, ...blocksIn(block).flatMap(withInner)];
  return [...lead, ...blocks].flatMap(withInner);
}
