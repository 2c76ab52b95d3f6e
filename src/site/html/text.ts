import type { Badge, Fact, Inline, Link, Words } from '../../document/text.ts';
import type { Spelled } from '../../model/language.ts';
import { wrappedPieces } from '../../model/names.ts';
import { withAnchor } from '../../routes/names.ts';
import { type Content, element, type Html, serialize } from './markup.ts';

/** Each spelling once, marked with its languages unless they all agree. */
export function spelledHtml(spelled: Spelled<Content>): Content {
  if (spelled.length === 1) return spelled[0]?.value;
  // The commonest element by far. Languages need no escaping, and a joined string is compact.
  const spans = spelled.map(
    ({ languages, value }) => `<span data-lang="${languages.join(' ')}">${serialize(value)}</span>`,
  );
  return { html: spans.join('') };
}

export function wordsHtml(words: Words): Content {
  return typeof words === 'string' ? words : spelledHtml(words);
}

export function inlineHtml(item: Inline): Content {
  if (typeof item === 'string') return item;
  const { text, isCode, href, look } = item;
  if (look === 'badge') return element('span', { class: 'badge' }, wordsHtml(text));
  const marks = look === 'deprecated' ? { class: 'retired', title: 'Deprecated' } : {};
  const content = isCode ? element('code', marks, wordsHtml(text)) : wordsHtml(text);
  return href === undefined ? content : element('a', { href }, content);
}

/** A shorter name fits the narrowest column, and so needs no elements to wrap at. */
const longName = 28;

/** A name that wraps between its words. */
export function nameHtml(name: Words, href?: string): Content {
  const wrapped = (text: string) =>
    text.length < longName
      ? text
      : wrappedPieces(text).map((piece, at) => [at > 0 && { html: '<wbr>' }, piece]);
  const content =
    typeof name === 'string'
      ? wrapped(name)
      : spelledHtml(name.map(({ languages, value }) => ({ languages, value: wrapped(value) })));
  return href === undefined ? content : element('a', { href }, content);
}

export function badgesHtml(badges: Badge[], milestones: Link[] = []): Content {
  return [
    badges.map(({ tone, label }) =>
      element('span', { class: tone ? `badge ${tone}` : 'badge' }, label),
    ),
    milestones.map(({ href, text }) =>
      element('a', { class: 'badge milestone', href }, wordsHtml(text)),
    ),
  ];
}

export function permalinkHtml(anchor: string): Html {
  const href = withAnchor('', anchor);
  return element('a', { class: 'permalink', href, 'aria-label': 'Copy link' });
}

const maxOpenRules = 2;

/** More than a few validation rules are folded. */
export function factsHtml(facts: Fact[]): Content {
  const rules = facts.filter(({ kind }) => kind === 'rule');
  if (rules.length <= maxOpenRules) return factList(facts);
  const summary = element('summary', {}, `${rules.length} validation rules`);
  return [
    factList(facts.filter(({ kind }) => kind !== 'rule')),
    element('details', { class: 'more' }, summary, factList(rules)),
  ];
}

const maxOpenLines = 12;

function listingHtml(listing: string): Content {
  const { length } = listing.split('\n');
  const text = element('pre', { class: 'listing', tabindex: '0' }, listing);
  if (length <= maxOpenLines) return text;
  return element('details', { class: 'more' }, element('summary', {}, `${length} lines`), text);
}

export function factList(facts: Fact[], className = 'facts'): Content {
  // The styles space a list's items, which words must then be too.
  const item = (part: Inline) =>
    typeof part === 'string' && className === 'facts'
      ? element('span', {}, part)
      : inlineHtml(part);
  const lines = facts.map(({ label, parts, listing, languages }) =>
    element(
      'div',
      { 'data-lang': languages?.join(' ') },
      element('dt', {}, label),
      element('dd', {}, listing ? listingHtml(listing) : parts.map(item)),
    ),
  );
  return lines.length > 0 && element('dl', { class: className }, lines);
}
