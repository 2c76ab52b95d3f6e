import type { Ecosystem } from '../ecosystems/ecosystem.ts';
import { ecosystemOf } from '../ecosystems/index.ts';
import GithubSlugger from 'github-slugger';
import type { LanguageId } from '../model/language.ts';
import { indexOf, isSymbol, propertiesOfType } from '../model/lookup.ts';
import { ensure, lazy } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { EnumMember } from '../model/types.ts';
import type { ProseContext, Reference, ResolvedReference } from '../prose/context.ts';
import { parseFragment } from '../prose/fragment.ts';
import { withAnchor } from '../routes/names.ts';
import { PageAnchors } from '../routes/page-anchors.ts';
import { type ReleasePage, wholeOf } from '../routes/page-kinds.ts';
import type { Row } from './blocks.ts';
import { followAddress, leadsElsewhere } from './claimed-links.ts';
import { pageTitle } from './page-titles.ts';
import { pageQuestion, contextQuestions, type ReleaseContext } from './release-context.ts';
import { pictureAt, resolveLink } from './source-links.ts';
import type { Description } from './text.ts';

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
  readonly #descriptions = new Map<string, Description>();
  readonly #continuations = lazy(() => continuationsOf(this.context, this.whole));

  constructor(context: ReleaseContext, route: ReleasePage) {
    this.context = context;
    this.route = route;
    this.href = context.pageHref(route);
    this.whole = wholeOf(route);
    this.anchors = new PageAnchors(context.release, this.whole);
    this.languages = context.languages;
    this.isNarrowed = context.release.languages !== undefined;
    this.ecosystem = ecosystemOf(
      context.release,
      this.whole.kind === 'symbol' ? this.whole.symbol : undefined,
    );
    const symbol = route.kind === 'symbol' ? route.symbol : undefined;
    this.isPlainText = route.path
      ? route.kind !== 'article' && this.ecosystem.isPlainText(symbol)
      : isOverviewPlain(context);
  }

  /** Whether one of the top rows of `whole` is in this part. */
  holds(member: Property | EnumMember): boolean {
    return this.#continuations().length === 0 || this.hrefOfPartWith(member) === this.href;
  }

  hrefOfPartWith(member: Property | EnumMember): string {
    const continuation = this.#continuations()[this.anchors.parts().of(member) - 1];
    return continuation ?? this.context.pageHref(this.whole);
  }

  /** Where a key of an example leads. */
  hrefOfKey(symbol: ApiSymbol, path: Property[]): string {
    const isHere = this.whole.kind === 'symbol' && this.whole.symbol === symbol;
    const anchor = isHere && path[0] && this.holds(path[0]) && this.anchors.ofPath(path);
    return anchor ? withAnchor('', anchor) : this.context.href(symbol, path);
  }

  /** Headings must ask in their order on the page, since a repeated one is numbered. */
  anchorOfHeading(text: string): string {
    return this.anchors.heading(this.#slugs.slug(text.replace(/[ \t\r\n]+/g, ' ')));
  }

  /** The text of a row, which has no place in the outline. Nothing when it is empty. */
  describe(source: string | undefined, member?: object): Description | undefined {
    if (!source) return undefined;
    const isPlainText = this.ecosystem.isPlainText(member);
    const key = isPlainText ? `\0${source}` : source;
    return (
      this.context.descriptions.get(key) ??
      ensure(this.#descriptions, key, () => this.#description(key, source, isPlainText))
    );
  }

  /** If parsing it asks nothing of this page, the release's other pages share it. */
  #description(key: string, source: string, isPlainText: boolean): Description {
    const parse = () => {
      const parsing = { hasAsked: false };
      const noting =
        <About, Answer>(ask: (about: About) => Answer) =>
        (about: About) => {
          parsing.hasAsked = true;
          return ask(about);
        };
      const follow = noting((url: string) => followAddress(this, url, source));
      const nodes = parseFragment(source, {
        languages: this.languages,
        isNarrowed: this.isNarrowed,
        isPlainText,
        resolveReference: noting(this.resolveReference),
        resolveLink: noting(this.resolveLink),
        followAddress: (url) => (leadsElsewhere(this.context, url) ? url : follow(url)),
        warn: noting(this.warn),
      });
      if (!parsing.hasAsked) this.context.descriptions.set(key, description);
      return nodes;
    };
    const description: Description = { source, nodes: lazy(parse) };
    return description;
  }

  resolveReference = (reference: Reference): ResolvedReference | undefined =>
    resolveReference(this.context, reference);

  resolveLink = (url: string): string | undefined => resolveLink(this, url);

  resolveImage = (url: string): string | undefined => pictureAt(this.context, this.whole, url);

  followAddress = (url: string): string | undefined => followAddress(this, url);

  warn = (message: string): void => {
    const { context, route } = this;
    const place = route.kind === 'symbol' ? route.symbol.token : pageTitle(context, route);
    context.warn?.({ file: `${context.info.title} ${context.info.version}`, place, message });
  };
}

/** A Terraform provider's overview shows the description of its settings. */
const isOverviewPlain = contextQuestions.define('plain overview', ({ release }) =>
  ecosystemOf(release).isPlainText(release.symbols.find(({ kind }) => kind === 'provider')),
);

const continuationsOf = pageQuestion('continuations', ({ routes }, route) =>
  routes.continuationsOf(route).map((part) => routes.pageHref(part)),
);

const resolveReference = contextQuestions.define('reference', targetOf);

function targetOf(context: ReleaseContext, reference: Reference): ResolvedReference | undefined {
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
  const properties = isSymbol(owner) ? owner[`${side}s`] : propertiesOfType(owner);
  const property = properties.find((candidate) => candidate.name === name);
  return (
    property && {
      href: context.routes.href(owner, property),
      names: context.spellEach((spelling) => spelling.propertyName(property, { owner, side })),
    }
  );
}
