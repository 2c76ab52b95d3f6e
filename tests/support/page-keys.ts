import { digestOfMember } from '../../src/build/cache/members.ts';
import { digestOf } from '../../src/build/cache/work-files.ts';
import { loadCatalog } from '../../src/build/plan/catalog.ts';
import { openRelease } from '../../src/build/plan/documents.ts';
import { planSite } from '../../src/build/plan/index.ts';
import { pageDocument } from '../../src/document/index.ts';
import { PageInputs } from '../../src/document/page-inputs.ts';
import type { ReleaseContext } from '../../src/document/release-context.ts';
import { resolveSettings } from '../../src/input/config/settings.ts';
import { append } from '../../src/model/maps.ts';
import type { Problem, Warn } from '../../src/model/problem.ts';
import type { Questions } from '../../src/model/watch.ts';
import type { ReleasePage } from '../../src/routes/page-kinds.ts';
import { hasTwin } from '../../src/routes/text-routes.ts';
import { asAnyRelease } from '../../src/site/placeholders.ts';
import { jsonSchemasOf } from '../../src/writers/json-schema/index.ts';
import { currentEntryOf } from '../../src/writers/listings/navigation.ts';
import { twinnedIn, twinOf } from '../../src/writers/markdown/twin.ts';
import { mdxNameOf, mdxOf } from '../../src/writers/mdx/page.ts';
import { pageTopics } from '../../src/writers/search/page-topics.ts';

/** A page as it was made in one release. */
export interface MadePage {
  route: ReleasePage;
  inputs: PageInputs;
  questions: Questions;
  /** The digest of all that is written of it, warnings included. */
  content: string;
}

/** The releases of some sources as a build renders them, oldest first. `dir` must outlive them. */
export async function contextsOf(dir: string, sources: string[]): Promise<ReleaseContext[]> {
  const reporter = { progress: () => undefined, warn: () => undefined };
  const settings = resolveSettings({ sources }, reporter.warn, dir);
  const { units } = await planSite(await loadCatalog(settings, reporter), settings, reporter);
  return units
    .filter((unit) => unit.kind === 'release')
    .map(({ input }) => openRelease(asAnyRelease(input), { schemaOrigin: '' }));
}

/** All that writers can get from a page, with every lazy part made. */
export function writtenPage(context: ReleaseContext, route: ReleasePage): string {
  const document = pageDocument(context, route);
  const written = {
    document: { ...document, route: undefined, layout: undefined, identity: undefined },
    entry: currentEntryOf(context, route),
    mdx: mdxNameOf(route) !== undefined && mdxOf(document).text,
    twin: hasTwin(route) && twinOf(document, { twinned: twinnedIn(context) }),
    topics: pageTopics(context, document),
    schemas: route.kind === 'symbol' && jsonSchemasOf(context, route.symbol),
  };
  return JSON.stringify(written, function (this: Record<string, unknown>, key, value: unknown) {
    // Rows that are elsewhere may never end, and a branch's type is of the model.
    if ('isSelected' in this && (key === 'type' || (key === 'rows' && this.elsewhere))) return 0;
    return typeof value === 'function' ? (value as () => unknown)() : value;
  });
}

export function inputsOf(context: ReleaseContext): PageInputs {
  return new PageInputs(context, { ofText: digestOf, ofMember: digestOfMember });
}

export function contentOf(write: (warn: Warn) => string): string {
  const warnings: Problem[] = [];
  return digestOf(write((problem) => warnings.push(problem)) + JSON.stringify(warnings));
}

export function makePage(inputs: PageInputs, route: ReleasePage): MadePage {
  let asked = (): Questions => [];
  const content = contentOf((warn) => {
    const { context, questions } = inputs.watch(warn);
    asked = questions;
    return writtenPage(context, route);
  });
  // They are stored as JSON.
  return { route, inputs, content, questions: JSON.parse(JSON.stringify(asked())) as Questions };
}

export function makePages(context: ReleaseContext): MadePage[] {
  const inputs = inputsOf(context);
  return context.routes.pages.map((route) => makePage(inputs, route));
}

/** Looks each page up among those before it, as a build would. `dropped` is a topic to ignore. */
export function lookUp(pages: MadePage[], dropped?: string) {
  const questionsBySubject = new Map<string, Questions[]>();
  const contents = new Map<string, string>();
  const missed: MadePage[] = [];
  const stale: MadePage[] = [];
  for (const page of pages) {
    const { route, inputs, content } = page;
    const found = (questionsBySubject.get(inputs.subjectOf(route)) ?? []).flatMap(
      (questions) => contents.get(inputs.keyOf(route, questions)) ?? [],
    );
    if (found.some((it) => it !== content)) stale.push(page);
    if (found.length > 0) continue;
    const questions = page.questions.filter(([topic]) => topic !== dropped);
    append(questionsBySubject, inputs.subjectOf(route), questions);
    contents.set(inputs.keyOf(route, questions), content);
    missed.push(page);
  }
  return { missed, stale };
}
