import { escapeAttribute, escapeText } from 'entities/escape';
import type { Spelled } from '../../document/release-context.ts';

/**
 * Markup, as opposed to a string, which is always text. Rows and code are made with this because a
 * large provider has millions of their elements, and a component or a syntax tree costs far more.
 */
export interface Html {
  html: string;
}

type Content = Html | string | false | undefined | Content[];

export function element(
  tag: string,
  attributes: Record<string, string | undefined>,
  ...content: Content[]
): Html {
  let open = tag;
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined) open += ` ${name}="${escapeAttribute(value)}"`;
  }
  return { html: `<${open}>${serialize(content)}</${tag}>` };
}

export function serialize(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeText(content);
  return Array.isArray(content) ? content.map(serialize).join('') : content.html;
}

/** Each spelling once, marked with its languages unless they all agree. */
export function spelledContent(spelled: Spelled<Content>): Content {
  if (spelled.length === 1) return spelled[0]?.value;
  return spelled.map(({ languages, value }) =>
    element('span', { 'data-lang': languages.join(' ') }, value),
  );
}
