import { gzipSync } from 'node:zlib';
import { pageDocument } from '../../document/index.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { lazy } from '../../model/maps.ts';
import type { Warn } from '../../model/problem.ts';
import { identitiesFile } from '../../routes/counterparts.ts';
import { identifyPages } from '../../routes/page-identities.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { navigationPath } from '../../routes/release-routes.ts';
import { modelFile } from '../../routes/site-routes.ts';
import {
  hasTwin,
  inventoryFile,
  jsonSchemaFolder,
  llmsFile,
  twinFile,
} from '../../routes/text-routes.ts';
import type { SitePage } from '../../site/page.ts';
import { asAnyRelease } from '../../site/placeholders.ts';
import { jsonSchemasOf } from '../../writers/json-schema/index.ts';
import { inventoryOf } from '../../writers/listings/inventory.ts';
import { currentEntryOf, navigationOf } from '../../writers/listings/navigation.ts';
import { releaseLlmsText } from '../../writers/markdown/llms-text.ts';
import { twinnedIn, twinOf } from '../../writers/markdown/twin.ts';
import { mdxNameOf, mdxOf } from '../../writers/mdx/page.ts';
import { loadModel } from '../cache/models.ts';
import { pageTopics } from '../../writers/search/page-topics.ts';
import { openRelease } from '../plan/documents.ts';
import { json, type Output, pageFile } from './output.ts';
import type { BareRelease } from './rendering.ts';

/** Which files a release has. */
export class ReleaseOutputs {
  readonly pages: ReleasePage[];
  readonly #unit: BareRelease;
  readonly #origin?: string;
  readonly context: ReleaseContext;

  constructor(unit: BareRelease, { origin }: SiteInfo, warn: Warn) {
    this.#unit = { ...unit, input: asAnyRelease(unit.input) };
    this.#origin = origin;
    this.context = openRelease(this.#unit.input, { warn, schemaOrigin: origin ?? '' });
    this.pages = this.context.routes.pages;
  }

  /** Its files, a kind's JSON Schema among them, and its search topics. */
  ofPage(route: ReleasePage, context = this.context) {
    const document = lazy(() => pageDocument(context, route));
    const page = (): SitePage => ({
      layout: 'Reference',
      document: document(),
      release: context.info,
      entry: currentEntryOf(context, route),
      mdx: mdxNameOf(route) === undefined ? undefined : mdxOf(document()),
    });
    const twin = () => twinOf(document(), { origin: this.#origin, twinned: twinnedIn(context) });
    const outputs: Output[] = [[pageFile(route.path), page]];
    if (this.#unit.isLatest && hasTwin(route)) outputs.push([route.path + twinFile, twin]);
    const schemas =
      route.kind === 'symbol' ? jsonSchemasOf(context, route.symbol, this.#origin) : [];
    for (const [path, make] of schemas) outputs.push(json(jsonSchemaFolder + path, make));
    return { outputs, topics: () => pageTopics(context, document()) };
  }

  /** The files that belong to no page. */
  *others(): Iterable<Output> {
    const [context, origin] = [this.context, this.#origin];
    const { input, isLatest } = this.#unit;
    yield json(navigationPath, () => navigationOf(context));
    yield json(identitiesFile, () => identifyPages(context.routes));
    yield json(inventoryFile, () => inventoryOf(context, origin));
    // Compressed, because some hosts refuse files as large as a large provider's model.
    yield [modelFile, () => gzipSync(JSON.stringify(loadModel(input)), { level: 3 })];
    if (isLatest) yield [llmsFile, () => releaseLlmsText(context, origin)];
  }
}
