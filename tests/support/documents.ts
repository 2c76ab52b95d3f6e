import { dirname } from 'node:path';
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

/** The documents of some sources. They read their models from `dir`, which must outlive them. */
export async function siteOf(dir: string, sources = [dirname(sampleDir)]): Promise<SiteDocuments> {
  const reporter = { progress: () => undefined, warn: () => undefined };
  const settings = resolveSettings({ sources }, reporter.warn, dir);
  const plan = await planSite(await loadCatalog(settings, reporter), settings, reporter);
  return siteDocuments(plan, reporter.warn);
}

/** At any depth. */
export function blocksOf({ lead, blocks }: Pick<Document, 'lead' | 'blocks'>): Block[] {
  const withInner = (block: Block): Block[] => [block, ...blocksIn(block).flatMap(withInner)];
  return [...lead, ...blocks].flatMap(withInner);
}
