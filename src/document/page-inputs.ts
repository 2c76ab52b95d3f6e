// All that a page of a release depends on: its subject, and the answers to what it asked while it
// was made. Equal keys mean equal pages, in whichever release.
import { indexOf } from '../model/lookup.ts';
import { lazy, memoize } from '../model/maps.ts';
import type { Warn } from '../model/problem.ts';
import {
  Asked,
  fieldTopic,
  type Questions,
  releaseTopics,
  steadyFieldsOf,
  watched,
} from '../model/questions.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import type { PageAbove, ReleasePage, TypesPage } from '../routes/page-kinds.ts';
import {
  contextTopics,
  everythingTopic,
  ReleaseContext,
  type ReleaseInfo,
} from './release-context.ts';

export type { Questions };

export interface Digests {
  ofText: (text: string) => string;
  ofMember: (member: ApiSymbol | NamedType) => string;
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
  readonly #frame = lazy(() => {
    const { release, info, options } = this.#context;
    const steady = { ...options, history: 0, templates: 0, pages: 0, warn: 0 };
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
    this.#digestOf([this.#frame(), this.#contentsOf(route)]),
  );

  /** The digest of the subject, and of what this release answers to the questions. */
  keyOf(route: ReleasePage, questions: Questions): string {
    const answers = questions.map(([topic, abouts]) => abouts.map(this.#answerer(topic)));
    return this.#digestOf([this.subjectOf(route), JSON.stringify(questions), answers]);
  }

  /** A context for one page. Documents are lazy, so take `questions` when all is written. */
  watch(warn?: Warn): { context: ReleaseContext; questions: () => Questions } {
    const whole = this.#context;
    const asked = new Asked();
    const release = watched(whole.release, asked);
    const context = new ReleaseContext(release, whole.info, { ...whole.options, warn }, whole);
    return { context, questions: () => asked.list() };
  }

  /** All that a route leads to. */
  #contentsOf(route: ReleasePage): unknown {
    const { ofMember } = this.#digests;
    switch (route.kind) {
      case 'module':
        return { ...route, symbols: route.symbols.map(ofMember) };
      case 'symbol':
        return { ...route, symbol: ofMember(route.symbol) };
      case 'article':
        return route;
      case 'types':
        return {
          ...route,
          parent: knownOf(route.parent),
          types: 0,
          series: this.#series(route.series),
        };
      case 'apiChanges':
        return {
          ...route,
          parent: this.#contentsOf(route.parent),
          preferred: ofMember(route.preferred),
        };
      case 'articles':
        return { ...route, parent: knownOf(route.parent) };
      case 'continuation':
        return { ...route, parent: this.#contentsOf(route.parent) };
    }
  }

  #answerer(topic: string): (about: unknown) => unknown {
    const context = this.#context;
    if (topic === everythingTopic) return this.#everything;
    if (topic === fieldTopic) return (name) => this.#field(name as string);
    if (topic === 'types' || topic === 'resources' || topic === 'functions') {
      const members = indexOf(context.release)[topic];
      return (token) => {
        const member = members.get(token as string);
        return member && this.#digests.ofMember(member);
      };
    }
    const ofRelease = releaseTopics.answerers.get(topic);
    if (ofRelease) return (about) => ofRelease(context.release, about as never);
    const ofContext = contextTopics.answerers.get(topic);
    if (ofContext) return (about) => ofContext(context, about as never);
    throw new Error(`No question has the topic ${topic}.`);
  }

  #field(name: string): unknown {
    const { release } = this.#context;
    return name === 'symbols' || name === 'types'
      ? this.#members(release[name])
      : release[name as keyof Release];
  }

  readonly #members = memoize((members: (ApiSymbol | NamedType)[]) =>
    this.#digestOf(members.map(this.#digests.ofMember)),
  );

  #digestOf(value: unknown): string {
    return this.#digests.ofText(JSON.stringify(value, asData));
  }
}

function knownOf(page: PageAbove): PageAbove {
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
