import { indexOf } from '../model/lookup.ts';
import type { ProseContext, Reference, ResolvedReference } from '../prose/context.ts';
import { PageAnchors } from '../routes/page-anchors.ts';
import type { ReleasePage } from '../routes/release-pages.ts';
import { followAddress } from './claimed-links.ts';
import { pageTitle } from './page-titles.ts';
import type { ReleaseContext } from './release-context.ts';

/** One page of a release, and the context in which its descriptions are read. */
export class PageContext<Page extends ReleasePage = ReleasePage> implements ProseContext {
  readonly view: ReleaseContext;
  readonly page: Page;
  readonly anchors: PageAnchors;
  readonly languages: ProseContext['languages'];

  constructor(view: ReleaseContext, page: Page) {
    this.view = view;
    this.page = page;
    this.anchors = new PageAnchors(view.release, page);
    this.languages = view.languages;
  }

  resolveReference = (reference: Reference): ResolvedReference | undefined =>
    resolveReference(this.view, reference);

  resolveLink = (url: string): string | undefined =>
    this.view.authoredLinks.resolve(url, {
      href: this.view.routes.pageHref(this.page),
      anchors: this.anchors,
    });

  followAddress = (url: string): string | undefined => followAddress(this, url);

  /** The context of the row that has this description. */
  inRow(text: string): ProseContext {
    const { languages, resolveReference, resolveLink, warn } = this;
    const follow = (url: string) => followAddress(this, url, text);
    return { languages, resolveReference, resolveLink, followAddress: follow, warn };
  }

  warn = (message: string): void => {
    const { view, page } = this;
    const place = page.kind === 'symbol' ? page.symbol.token : pageTitle(view, page);
    view.warn({ file: `${view.subject.title} ${view.subject.version}`, place, message });
  };
}

function resolveReference(
  view: ReleaseContext,
  reference: Reference,
): ResolvedReference | undefined {
  const { kind, token, provider } = reference;
  if (provider !== undefined && provider !== view.release.name) {
    const name = reference.property?.name ?? token.slice(token.lastIndexOf(':') + 1);
    const href =
      kind === 'function'
        ? undefined
        : view.hrefOf({ kind: 'external', provider, target: kind, token });
    return { href, names: view.spellEach(() => name) };
  }

  const owner = indexOf(view.release)[`${kind}s`].get(token);
  if (!owner) return undefined;
  if (!reference.property) {
    const names = view.spellEach((spelling) =>
      'inputs' in owner
        ? spelling.symbolName(owner)
        : spelling.typeName(owner, view.sidesOf(owner)[0]),
    );
    return { href: view.routes.href(owner), names };
  }

  const { name, side } = reference.property;
  const properties =
    'inputs' in owner ? owner[`${side}s`] : owner.kind === 'object' ? owner.properties : [];
  const property = properties.find((candidate) => candidate.name === name);
  return (
    property && {
      href: view.routes.href(owner, property),
      names: view.spellEach((spelling) => spelling.propertyName(property, { owner, side })),
    }
  );
}
