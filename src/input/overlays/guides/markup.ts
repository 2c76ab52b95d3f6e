import { fencesOfLines, rewriteOutsideFences } from '../../../prose/source/fences.ts';
import { rewriteOutsideCode, withoutShortcodes } from './shortcodes.ts';

/** The text of a file that a page names, if it may be published. */
export type Include = (path: string) => string | undefined;

const includes =
  /^([ \t]*)(.*?)(?:\{%-? *include(?:-markdown)? +["']([^"'\n]+)["'][^%\n]*%\}|-+8<-+ +"([^"\n]+)"|(?<!\\)\{\{ *#include +([^\s{}]+) *\}\})/gm;
const templateTag = /\{%-? *(?:end)?(?:raw|filter)\b[^%\n]*%\}\n?/g;
const indentedOpener = /^([ \t]*)(?:(?:!!!|\?\?\?\+?) *([\w-]+)|===\+?(?= +"))(.*)$/;
const colonOpener = /^([ \t]*):{3,} *(\w+)(.*)$/;
const colonCloser = /^[ \t]*:{3,}[ \t]*$/;

const rewrites: [RegExp, string][] = [
  [/^import .* from ["'].*["'];?$/gm, ''],
  [
    /^[ \t]*<TabItem\b[^>]*?\blabel="([^"]*)"[^>]*>|^[ \t]*<TabItem\b[^>]*?\bvalue="([^"]*)"[^>]*>/gm,
    '\n**$1$2**\n',
  ],
  [/<\/?(?:Tabs|TabItem|DocCardList)\b[^>]*>|^\[TOC\]$|\{\/\*.*?\*\/\}/gm, ''],
  // Attributes of headings, links and images.
  [/(?= *\{)(?<=^#.*?) *\{:? *#[\w.-]+ *\} *$|(?<=\))\{:? *(?:[.#]\w|[\w-]+=)[^{}\n]*\}/gm, ''],
  [/:(?:material|octicons|fontawesome)-[\w-]+:(?:\{[^{}\n]*\})? ?/g, ''],
];

/** Rewrites the markup of MkDocs, mdBook, Hugo and Docusaurus as the Markdown of descriptions. */
export function plainMarkdown(source: string, include: Include): string {
  const whole = source.replace(
    includes,
    (_, indent: string, before: string, jinja?: string, snippet?: string, book?: string) => {
      const path = jinja ?? snippet ?? book ?? '';
      const text = include(path)?.trimEnd() ?? inPlaceOf(path);
      return indent + before + text.replaceAll('\n', `\n${indent}`);
    },
  );
  const blocks = withBoxes(withoutShortcodes(whole.replace(templateTag, '')).split('\n'));
  return rewriteOutsideFences(blocks.join('\n'), (prose) =>
    rewriteOutsideCode(prose.replace(/^[ \t]*<!--[^]*?-->/gm, ''), (words) =>
      rewrites.reduce((text, [from, to]) => text.replace(from, to), words),
    ),
  );
}

/** Admonitions become callouts, and tabs stand one after the other under their names. */
function withBoxes(lines: string[], depth = 0): string[] {
  if (depth > 8) return lines;
  const fences = fencesOfLines(lines);
  const output: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const opener = fences[at] ? null : (indentedOpener.exec(line) ?? colonOpener.exec(line));
    if (!opener) {
      if (fences[at] || !colonCloser.test(line)) output.push(line);
      continue;
    }
    const [, indent = '', kind, rest = ''] = opener;
    const hasCloser = colonOpener.test(line);
    let end = at + 1;
    for (let open = 1; end < lines.length; end++) {
      const next = lines[end] ?? '';
      if (!hasCloser && next.trim() !== '' && next.search(/\S/) <= indent.length) break;
      if (!hasCloser || fences[end]) continue;
      open += Number(colonOpener.test(next)) - Number(colonCloser.test(next));
      if (open === 0) break;
    }
    const body = withBoxes(dedented(lines.slice(at + 1, end)), depth + 1);
    const title = rest.trim().replace(/^(?:inline(?: end)? *)?["[]?|["\]]$/g, '');
    const isRepeated = title === '' || title.toLowerCase() === kind?.toLowerCase();
    const content = isRepeated ? body : [`**${title}**`, '', ...body];
    const box = kind ? [`[!${alertOf(kind)}]`, ...content].map((it) => `> ${it}`) : content;
    output.push('', ...box.map((it) => indent + it), '');
    at = end - 1;
  }
  return output;
}

/** A page outside the manual is still in the repository. */
function inPlaceOf(path: string): string {
  const outside = /^(?:\.\.\/)+([\w./-]+\.md)$/.exec(path)?.[1];
  return outside ? `See [${outside}](${path}).` : `(${path} is not shown here.)`;
}

function alertOf(kind: string): string {
  return /^(tip|hint|important|attention|warning|caution|danger)$/i.test(kind)
    ? kind.toUpperCase()
    : 'NOTE';
}

function dedented(lines: string[]): string[] {
  const width = lines.find((line) => line.trim() !== '')?.search(/\S/) ?? 0;
  return lines.map((line) => line.slice(Math.min(width, Math.max(0, line.search(/\S/)))));
}
