import type { Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import { rewriteNodes, text } from './nodes.ts';

/** A noncharacter, which the parser takes for a letter. */
const guard = '\uFDD2';
/** Another, which stands for a backslash that is text. */
const backslash = '\uFDD3';
const guardedBackslash = /\uFDD3\\?/g;
const openingTag =
  /^((?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]+\]:))*[ \t]*)(?=<[a-z/!?])/gim;

/**
 * GitHub's Markdown, less two rules that descriptions trip over. The parser is Astro's native one,
 * which is many times faster than remark. Positions point into the returned `markdown`.
 */
export function parseMarkdown(
  source: string,
  keepsBackslashes = false,
): { tree: Root; markdown: string } {
  // CommonMark asks for this, and the parser does not do it.
  let clean = source.replace(/[\0\uFDD2\uFDD3]/g, '\uFFFD');
  // The mark after such a backslash stays escaped, so that both show.
  if (keepsBackslashes)
    clean = clean.replace(/\\(?=([!-/:-@[\]-`{-~\n]?))/g, (_, mark: string) =>
      mark ? `${backslash}\\` : backslash,
    );
  // An HTML block would swallow the Markdown after a line that opens with `<name>`.
  const markdown = clean.replace(openingTag, `$1${guard}`);
  const tree = markdownToMdast(markdown, { features: { frontmatter: false } });
  if (!/[~\uFDD2\uFDD3]/.test(markdown.replaceAll('~~~', ''))) return { tree, markdown };

  rewriteNodes(tree, (node) => {
    if ('value' in node) node.value = restore(node.value);
    if ('url' in node) node.url = node.url.replaceAll(backslash, '');
    if ('title' in node) node.title &&= restore(node.title);
    if ('alt' in node) node.alt &&= restore(node.alt);
    if (node.type === 'text' && node.value === '') return [];
    // A single tilde means "about".
    const isAbout =
      node.type === 'delete' && !markdown.startsWith('~~', node.position?.start.offset);
    return isAbout ? [text('~'), ...node.children, text('~')] : undefined;
  });
  return { tree, markdown };
}

/** A part of the parsed `markdown`, as its author wrote it. */
export function restore(value: string): string {
  return value.replaceAll(guard, '').replace(guardedBackslash, '\\');
}
