// All that a page of a release depends on. Equal keys mean equal pages, in whichever release.
import { lazy } from '../model/maps.ts';
import type { Warn } from '../model/problem.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import { ReleaseContext } from './release-context.ts';

/** What a page asked about the rest of its release while it was made. Plain JSON. */
export type Questions = [topic: string, about: unknown[]][];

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
  readonly #everything = lazy(() => {
    const { release, info, history, templates = [], schemaOrigin } = this.#context;
    const all = [release, info, history, [...templates], schemaOrigin];
    return this.#digests.ofText(JSON.stringify(all));
  });

  constructor(context: ReleaseContext, digests: Digests) {
    this.#context = context;
    this.#digests = digests;
  }

  /** The digest of what is known of a page before it is made. */
  subjectOf(route: ReleasePage): string {
    return this.#digests.ofText(this.#everything() + route.path);
  }

  /** The digest of the subject, and of what this release answers to the questions. */
  keyOf(route: ReleasePage, questions: Questions): string {
    return this.#digests.ofText(this.subjectOf(route) + JSON.stringify(questions));
  }

  /** A context for one page. Documents are lazy, so take `questions` when all is written. */
  watch(warn?: Warn): { context: ReleaseContext; questions: () => Questions } {
    const { release, info, history, templates, schemaOrigin, routes } = this.#context;
    const options = { history, templates, schemaOrigin, warn, pages: routes.pages };
    return { context: new ReleaseContext(release, info, options), questions: () => [] };
  }
}
