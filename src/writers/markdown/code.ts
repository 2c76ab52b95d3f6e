import type { Code, RootContent } from 'mdast';
import type { Block } from '../../document/blocks.ts';
import { tabsOf } from '../../document/code-tabs.ts';
import { type LanguageId, languageLabels, type Snippet } from '../../model/language.ts';
import type { Spelled } from '../../model/language.ts';
import { type Context, plain } from './context.ts';
import { paragraphOf } from './nodes.ts';

/** Platforms draw or run the code that has one of these tags. */
const activeSyntax = /^(?:mermaid|math|goat|katex|geojson|topojson|stl|mdx-code-block)$/;

export function listing({ syntax, code }: Snippet): Code {
  const isSafe = /^[\w+-]+$/.test(syntax) && !activeSyntax.test(syntax);
  return { type: 'code', lang: isSafe ? syntax : 'text', value: code.trimEnd() };
}

/** A language with nothing to show has no tab, and a single one needs none. */
export function inTabs(
  languages: LanguageId[],
  contentOf: (language: LanguageId) => RootContent[],
): RootContent[] {
  const children = languages
    .map((language) => ({ title: languageLabels[language], children: contentOf(language) }))
    .filter((tab) => tab.children.length > 0)
    .map((tab, at) => ({ type: 'fold' as const, isOpen: at === 0, ...tab }));
  return children.length > 1 ? [{ type: 'tabs', children }] : (children[0]?.children ?? []);
}

export function valuesIn<Value>(variants: Spelled<Value>, language: LanguageId): Value[] {
  return variants.filter(({ languages }) => languages.includes(language)).map(({ value }) => value);
}

export function codeNodes(block: Omit<Block<'code'>, 'kind'>, context: Context): RootContent[] {
  const { tabs, notes, listings } = tabsOf(block, context.languages);
  if (tabs.length === 0) return listings.map(({ value }) => listing(value));
  const wanted = context.isNarrowed ? context.languages : tabs;
  // Another language's code is repeated only for a reader who would else get none.
  const own = wanted.filter((tab) => listings.some(({ value }) => value.language === tab));
  return inTabs(own.length > 0 ? own : wanted.slice(0, 1), (language) => [
    ...valuesIn(notes, language).flatMap((note) => paragraphOf(plain(note))),
    ...valuesIn(listings, language).map(listing),
  ]);
}
