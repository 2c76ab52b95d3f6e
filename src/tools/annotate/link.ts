import { fencesIn } from '../../prose/source/fences.ts';
import type { Value } from '../../values/tree.ts';

/** A definition in the file, and where the site documents it. */
export interface Definition {
  node: Value | undefined;
  href: string;
  /** Its description, when it has none of its own but is read as having this. */
  inherited?: string;
  /** What goes between a description and the link, when a paragraph break will not always do. */
  breakAfter?: (description: string) => string;
}

export function linkTo(url: string): string {
  return `[Reference Page](${url})`;
}

/** A URL that no Markdown link or quoted YAML can end early. */
export function absoluteUrl(origin: string, href: string): string {
  return (
    origin + href.replace(/[()'*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
  );
}

/** What must follow a description for the next words to be a paragraph of their own. */
export function paragraphBreak(description: string): string {
  if (description === '') return '';
  const closers = [openFence(description), ...openShortcodes(description)].filter(Boolean);
  const newlines = description.endsWith('\n\n') ? 2 : Number(description.endsWith('\n'));
  if (closers.length === 0) return '\n'.repeat(2 - newlines);
  return `${newlines > 0 ? '' : '\n'}${closers.join('\n')}\n\n`;
}

function openFence(description: string): string | undefined {
  const last = fencesIn(description).at(-1);
  return last && !last.isClosed ? last.prefix.replace(/\S/g, ' ') + last.marker : undefined;
}

/** Innermost first. SDK generators keep nothing of these but one language's code. */
function openShortcodes(description: string): string[] {
  return ['example', 'examples'].flatMap((name) => {
    const tags = [...description.matchAll(new RegExp(`\\{\\{% *(/ *)?${name} *%\\}\\}`, 'g'))];
    const last = tags.at(-1);
    return last && last[1] === undefined ? `{{% /${name} %}}` : [];
  });
}
