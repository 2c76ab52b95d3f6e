import type { Ecosystem } from '../ecosystems/ecosystem.ts';
import { ecosystemOf } from '../ecosystems/index.ts';
import GithubSlugger from 'github-slugger';
import type { LanguageId } from '../model/language.ts';
import { indexOf } from '../model/lookup.ts';
import { lazy } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { EnumMember } from '../model/types.ts';
import type { ProseContext, Reference, ResolvedReference } from '../prose/context.ts';
import { parseFragment } from '../prose/fragment.ts';
import { withAnchor } from '../routes/names.ts';
import { PageAnchors } from '../routes/page-anchors.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import type { Row } from './blocks.ts';
import { followAddress } from './claimed-links.ts';
import { pageTitle } from './page-titles.ts';
import type { ReleaseContext } from './release-context.ts';
import { resolveLink } from './source-links.ts';
import type { Description } from './text.ts';
import { picturePath } from '../routes/site-routes.ts';

/** One page of a release, and the context in which its descriptions are read. */
export class PageContext implements ProseContext {
  readonly context: ReleaseContext;
  readonly route: ReleasePage;
  /** The page that this one continues, else itself. */
  readonly whole: ReleasePage;
  readonly ecosystem: Ecosystem;
  readonly href: string;
  readonly anchors: PageAnchors;
  readonly languages: LanguageId[];
  readonly isNarrowed: boolean;
  /** Of the page's own description. */
  readonly isPlainText: boolean;
  /** Set once the page's blocks are known. */
  examples?: { setting: (anchor: string) => ReturnType<NonNullable<Row['example']>> };
  readonly #slugs = new GithubSlugger();

  constructor(context: ReleaseContext, route: ReleasePage) {
    this.context = context;
    this.route = route;
    this.href = context.routes.pageHref(route);
    this.whole = route.kind === 'continuation' ? route.parent : route;
    this.anchors = new PageAnchors(context.release, this.whole);
    this.languages = context.languages;
    this.isNarrowed = context.release.languages !== undefined;
    // A Terraform provider's overview shows the description of its settings.
    const provider = route.path
      ? undefined
      : context.release.symbols.find(({ kind }) => kind === 'provider');
    this.ecosystem = ecosystemOf(
      context.release,
      this.whole.kind === 'symbol' ? this.whole.symbol : undefined,
    );
    this.isPlainText =
      route.kind !== 'article' &&
      this.ecosystem.isPlainText(route.kind === 'symbol' ? route.symbol : provider);
  }

  /** Whether one of the top rows of `whole` is in this part. */
  holds(member: Property | EnumMember): boolean {
    return this.context.routes.partWith(this.whole, member) === this.route;
  }

  /** Where a key of an example leads. */
  hrefOfKey(symbol: ApiSymbol, path: Property[]): string {
    const isHere = this.whole.kind === 'symbol' && this.whole.symbol === symbol;
    const anchor = isHere && path[0] && this.holds(path[0]) && this.anchors.ofPath(path);
    return anchor ? withAnchor('', anchor) : this.context.routes.pathHref(symbol, path);
  }

  /** Headings must ask in their order on the page, since a repeated one is numbered. */
  anchorOfHeading(text: string): string {
    return this.anchors.heading(this.#slugs.slug(text.replace(/[ \t\r\n]+/g, ' ')));
  }

  /** The text of a row, which has no place in the outline. Nothing when it is empty. */
  describe(source: string | undefined, member?: object): Description | undefined {
    if (!source) return undefined;
    const { descriptions, info } = this.context;
    const isPlain = this.ecosystem.isPlainText(member);
    const key = isPlain ? `\0${source}` : source;
    const known = descriptions.get(key);
    if (known) return known;
    const { languages, isNarrowed, resolveReference, resolveLink, warn } = this;
    const inRow = {
      languages,
      isNarrowed,
      isPlainText: isPlain,
      resolveReference,
      resolveLink,
      warn,
    };
    const follow = (url: string) => followAddress(this, url, source);
    const nodes = lazy(() => parseFragment(source, { ...inRow, followAddress: follow }));
    const description = { source, nodes };
    // A link to a fragment, a neighbour or a claimed URL leads to a different place on each page.
    const mayBeClaimed = info.referenceClaims && source.includes('://');
    if (!/#|\]\((?!http)/.test(source) && !mayBeClaimed) descriptions.set(key, description);
    return description;
  }

  resolveReference = (reference: Reference): ResolvedReference | undefined =>
    resolveReference(this.context, reference);

  resolveLink = (url: string): string | undefined => resolveLink(this, url);

  resolveImage = (url: string): string | undefined => {
    const { release, info } = this.context;
    const name = this.whole.kind === 'article' ? this.whole.article.name : this.whole.path;
    const picture = release.pictures?.find((it) => it.article === name && it.url === url);
    return picture && info.picturesBase && info.picturesBase + picturePath(picture);
  };

  followAddress = (url: string): string | undefined => followAddress(this, url);

  warn = (message: string): void => {
    const { context, route } = this;
    const place = route.kind === 'symbol' ? route.symbol.token : pageTitle(context, route);
    context.warn?.({ file: `${context.info.title} ${context.info.version}`, place, message });
  };
}

function resolveReference(
  context: ReleaseContext,
  reference: Reference,
): ResolvedReference | undefined {
  const { kind, token, provider } = reference;
  if (provider !== undefined && provider !== context.release.name) {
    const name = reference.property?.name ?? token.slice(token.lastIndexOf(':') + 1);
    const href =
      kind === 'function'
        ? undefined
        : context.hrefOf({ kind: 'external', provider, target: kind, token });
    return { href, names: context.spellEach(() => name) };
  }

  const owner = indexOf(context.release)[`${kind}s`].get(token);
  if (!owner) return undefined;
  if (!reference.property) {
    const names = context.spellEach((spelling) => context.nameIn(spelling, owner));
    return { href: context.routes.href(owner), names };
  }

  const { name, side } = reference.property;
  const properties =
    'inputs' in owner ? owner[`${side}s`] : owner.kind === 'object' ? owner.properties : [];
  const property = properties.find((candidate) => candidate.name === name);
  return (
    property && {
      href: context.routes.href(owner, property),
      names: context.spellEach((spelling) => spelling.propertyName(property, { owner, side })),
    }
  );
}
