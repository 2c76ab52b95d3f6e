import { escapeAttribute, escapeText } from 'entities/escape';
import { escapeControls } from '../../model/controls.ts';

/**
 * Markup, as opposed to a string, which is always text. Rows and code are made with this because a
 * large provider has millions of their elements, and a component or a syntax tree costs far more.
 */
export interface Html {
  html: string;
}

export type Content = Html | string | false | undefined | Content[];

export function element(
  tag: string,
  attributes: Record<string, string | boolean | undefined>,
  ...content: Content[]
): Html {
  let open = tag;
  for (const name in attributes) {
    const value = attributes[name];
    if (value === true) open += ` ${name}`;
    else if (typeof value === 'string') open += ` ${name}="${escapeAttribute(value)}"`;
  }
  return { html: `<${open}>${serialize(content)}</${tag}>` };
}

/** Printable ASCII but for `&`, `<` and `>`, as most texts are. */
const needsNoEscape = /^[ -%'-;=?-~]*$/;

export function serialize(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string')
    return needsNoEscape.test(content) ? content : escapeText(escapeControls(content));
  if (!Array.isArray(content)) return content.html;
  if (content.length === 1) return serialize(content[0]);
  // Adding them up would keep every piece in memory, which costs more than this copy.
  return content.map(serialize).join('');
}
