// All that a page of a release depends on: its subject, and the answers to what it asked while it
// was made. Equal keys mean equal pages, in whichever release.
import { indexOf, isListName } from '../model/lookup.ts';
import { lazy, memoize } from '../model/maps.ts';
import type { Warn } from '../model/problem.ts';
import { releaseQuestions } from '../model/questions.ts';
import type { Member, Release } from '../model/release.ts';
import { Asked, fieldQuestion, type Questions, steadyFieldsOf, watched } from '../model/watch.ts';
import type { PageAbove, ReleasePage, TypesPage } from '../routes/page-kinds.ts';
import {
  contextQuestions,
  everythingQuestion,
  ReleaseContext,
  type ReleaseInfo,
} from './release-context.ts';

export interface Digests {
  ofText: (text: string) => string;
  ofMember: (member: Member) => string;
}

/**
 * To make a page: `watch`, write everything from the context that it gives, and then keep the
 * page under `keyOf(route, questions())` and its questions under `subjectOf(route)`.
 * To find a page: try `keyOf` with each list of questions that is kept under `subjectOf(route)`.
 */
export class PageInputs {
  readonly #context: ReleaseContext;
  readonly #digests: Digests;

  /** What all pages of the release depend on. */
  readonly #steady = lazy(() => {
    const { release, info, options } = this.#context;
    // History and templates are asked about. The other two change no page.
    const steady = { ...options, history: null, templates: null, pages: null, warn: null };
    return this.#digestOf([steadyFieldsOf(release), ownFieldsOf(info), steady]);
  });

  readonly #everything = lazy(() => {
    const { release, options } = this.#context;
    const fields = Object.keys(release).map((name) => [name, this.#field(name)]);
    return this.#digestOf([fields, options.history, options.templates]);
  });

  /** A page of types names the first and the last type of each other page in its series. */
  readonly #series = memoize((series: TypesPage[]) =>
    this.#digestOf(series.map(({ path, types }) => [path, types.map(this.#digests.ofMember)])),
  );

  constructor(context: ReleaseContext, digests: Digests) {
    this.#context = context;
    this.#digests = digests;
  }

  /** The digest of what is known of a page before it is made. */
  readonly subjectOf = memoize((route: ReleasePage) =>
    this.#digestOf([this.#steady(), this.#routeData(route)]),
  );

  /** The digest of the subject, and of what this release answers to the questions. */
  keyOf(route: ReleasePage, questions: Questions): string {
    const answers = questions.map(([kind, abouts]) => abouts.map(this.#answerer(kind)));
    return this.#digestOf([this.subjectOf(route), JSON.stringify(questions), answers]);
  }

  /** A context for one page. Documents are lazy, so take `questions` when all is written. */
  watch(warn?: Warn): { context: ReleaseContext; questions: () => Questions } {
    const { release, info, options } = this.#context;
    const asked = new Asked();
    const context = new ReleaseContext(
      watched(release, asked),
      info,
      { ...options, warn },
      this.#context,
    );
    return { context, questions: () => asked.list() };
  }

  /** A route, with digests in place of the members on its page. */
  #routeData(route: ReleasePage): unknown {
    const { ofMember } = this.#digests;
    switch (route.kind) {
      case 'module':
        // What it says of them, it asks.
        return { ...route, symbols: route.symbols.map(({ kind, token }) => [kind, token]) };
      case 'symbol':
        return { ...route, symbol: ofMember(route.symbol) };
      case 'article':
        return route;
      case 'types':
        return {
          ...route,
          parent: asPageAbove(route.parent),
          types: null,
          series: this.#series(route.series),
        };
      case 'apiChanges':
        return {
          ...route,
          parent: this.#routeData(route.parent),
          preferred: ofMember(route.preferred),
        };
      case 'articles':
        return { ...route, parent: asPageAbove(route.parent) };
      case 'continuation':
        return { ...route, parent: this.#routeData(route.parent) };
    }
  }

  #answerer(kind: string): (about: unknown) => unknown {
    const context = this.#context;
    if (kind === everythingQuestion) return this.#everything;
    if (kind === fieldQuestion) return (name) => this.#field(String(name));
    if (isListName(kind)) {
      const members = indexOf(context.release)[kind];
      return (token) => {
        const member = members.get(String(token));
        return member && this.#digests.ofMember(member);
      };
    }
    const answerer =
      releaseQuestions.answerer(kind, context.release) ?? contextQuestions.answerer(kind, context);
    if (!answerer) throw new Error(`The question "${kind}" is not defined.`);
    return answerer;
  }

  #field(name: string): unknown {
    const { release } = this.#context;
    return name === 'symbols' || name === 'types'
      ? this.#members(release[name])
      : release[name as keyof Release];
  }

  readonly #members = memoize((members: Member[]) =>
    this.#digestOf(members.map(this.#digests.ofMember)),
  );

  #digestOf(value: unknown): string {
    return this.#digests.ofText(JSON.stringify(value, asData));
  }
}

/** At run time a parent is a whole page, with more than its type allows a child to read. */
function asPageAbove(page: PageAbove): PageAbove {
  if (page.kind === 'module') {
    const { kind, path, module, apiVersion } = page;
    return { kind, path, module, apiVersion };
  }
  const { kind, token, name, module } = page.symbol;
  return { ...page, symbol: { kind, token, name, module } };
}

/** Lets nothing slip that JSON would leave out. */
function asData(key: string, value: unknown): unknown {
  if (typeof value === 'function') throw new Error(`A page's input holds the function ${key}.`);
  return value instanceof Map || value instanceof Set ? [...(value as Iterable<unknown>)] : value;
}

/** A build keeps more in the same object, such as the names of its work files. */
function ownFieldsOf(info: ReleaseInfo): Record<keyof ReleaseInfo, unknown> {
  const { title, version, ref, root, providerRoot, logo, picturesBase } = info;
  const { externalLinks, referenceClaims } = info;
  return {
    title,
    version,
    ref,
    root,
    providerRoot,
    logo,
    picturesBase,
    externalLinks,
    referenceClaims,
  };
}
