import type { Code, Heading, Image, InlineCode, Link, Paragraph, Parent, Parents } from 'mdast';
import type { PhrasingContent, Root, RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Handle, Handlers, Info, State, Tracker } from 'mdast-util-to-markdown';
import { memoize } from '../../model/maps.ts';
import { withLf } from '../../model/text.ts';
import type { ElementNode } from '../../prose/nodes.ts';
import { fenceAround } from '../../prose/source/fences.ts';
import { escaper, htmlText, imageText, reference } from './escapes.ts';
import type { Syntax } from './flavour.ts';
import type { Anchor, Callout, Fold, Tabs } from './nodes.ts';

declare module 'mdast-util-to-markdown' {
  interface ConstructNameMap {
    callout: 'callout';
    fold: 'fold';
  }
}

/** How the site's anchors and addresses are written in one file. */
export interface Targets {
  /** Nothing for an anchor that needs no mark. */
  idOf: (anchor: string) => string | undefined;
  /** Nothing for a page or image that is not written, which leaves its words. */
  urlOf: (href: string) => string | undefined;
}

/** The library counts the lines and columns of all text at each level, which only wrapping needs. */
const noTracker: Tracker = {
  current: () => ({ now: { line: 1, column: 1 }, lineShift: 0 }),
  move: (text) => text ?? '',
  shift: () => undefined,
};

const escaperFor = memoize(escaper);
const gfm = gfmToMarkdown({ tablePipeAlign: false });

/**
 * Adds to `imports` what the file must begin with. Text is written on one line, so only a
 * paragraph's first characters can open another block.
 */
export function serialise(
  nodes: RootContent[],
  targets: Targets,
  syntax: Syntax,
  imports?: Set<string>,
): string {
  const escape = escaperFor(syntax.escapes);
  const escapeIn = (state: State, value: string) =>
    escape(value, state.stack.includes('headingAtx'));
  const { protectCode: protect = (markdown: string) => markdown, verbatim = htmlText } = syntax;
  const titled = (title: string, body: string) => `**${escape(title.trim())}**\n\n${body}`;
  const urlOf = ({ url }: Link | Image) =>
    !/^[/#]/.test(url) && URL.canParse(url) ? webUrl(url) : targets.urlOf(url);

  function fold(node: Fold, _: unknown, state: State, info: Info): string {
    const body = inside(node, state, info);
    const isIndented = state.stack.some((name) => name !== 'fold');
    return syntax.fold?.({ ...node, body }, isIndented) ?? titled(node.title, body);
  }

  const handlers = {
    root: (node: Root, _, state, info) => {
      state.createTracker = () => noTracker;
      return state.containerFlow(node, info);
    },
    text: (node: Text, _, state) => escapeIn(state, node.value),
    break: (_, __, { stack }) => {
      const isOneLine = stack.includes('tableCell') || stack.includes('headingAtx');
      return (!isOneLine && syntax.lineBreak) || (syntax.hasHtml ? '<br />' : ' ');
    },
    paragraph: (node: Paragraph, _, state, info) => asParagraph(inline(node, state, info)),
    heading: (node: Heading, _, state, info) => {
      const exit = state.enter('headingAtx');
      const line = inline(node, state, info).trim();
      exit();
      const [first] = node.children;
      const id = first?.type === 'anchor' ? targets.idOf(first.name) : undefined;
      const suffix = id && syntax.headingId ? ` ${syntax.headingId(id)}` : '';
      return `${'#'.repeat(node.depth)} ${line}${suffix}`;
    },
    anchor: ({ name }: Anchor) => {
      const id = !syntax.headingId && targets.idOf(name);
      return id ? `<a id="${id}"></a>` : '';
    },
    link: (node: Link, _, state, info) => {
      const [label, url] = [inline(node, state, info), urlOf(node)];
      return url === undefined ? label : `[${label}](${url})`;
    },
    image: (node: Image, _, state) => {
      const [alt, url] = [node.alt ?? '', urlOf(node)];
      const title = node.title ? ` "${imageText(node.title)}"` : '';
      return url === undefined ? escapeIn(state, alt) : `![${imageText(alt)}](${url}${title})`;
    },
    inlineCode: (node: InlineCode, _, state) => {
      // Most are names, which no platform acts on.
      if (/^[\w.]+$/.test(node.value)) return `\`${node.value}\``;
      const value = node.value.replace(/\s*[\r\n]\s*/g, ' ');
      const hasPipe = value.includes('|') && state.stack.includes('tableCell');
      // Parsers disagree on how a table's cell escapes a pipe in code.
      if (syntax.hasHtml && (hasPipe || syntax.activeCode?.test(value))) {
        return `<code>${escapeIn(state, value)}</code>`;
      }
      const ticks = fenceAround(value, '`', 1);
      const space = /^`|`$|^ .*\S.* $/.test(value) ? ' ' : '';
      const code = hasPipe ? value.replaceAll('|', '\\|') : value;
      return value && protect(ticks + space + code + space + ticks);
    },
    code: ({ value, lang }: Code) => {
      if (syntax.activeCode?.test(value)) return `<pre><code>${verbatim(value)}</code></pre>`;
      const fence = fenceAround(value, '`', 3);
      return protect(`${fence}${lang ?? ''}\n${withLf(value)}\n${fence}`);
    },
    delete: (node: Parents, _, state, info) => {
      const content = inline(node, state, info);
      return syntax.hasHtml ? `<del>${content}</del>` : `~~${content}~~`;
    },
    element: (node: ElementNode, _, state, info) => {
      const [name, content] = [node.data.hName, inline(node, state, info)];
      return syntax.hasHtml ? `<${name}>${content}</${name}>` : content;
    },
    callout: (node: Callout, _, state, info) => {
      const body = inside(node, state, info);
      return (
        syntax.callout?.(node, body, state.stack.length > 0) ?? quoted(titled(node.title, body))
      );
    },
    fold,
    tabs: ({ children }: Tabs, _, state, info) => {
      if (syntax.tabsImport) imports?.add(syntax.tabsImport);
      return (
        syntax.tabs?.(children.map((tab) => ({ ...tab, body: inside(tab, state, info) }))) ??
        children.map((tab) => fold(tab, undefined, state, info)).join('\n\n')
      );
    },
  } satisfies Record<string, Handle>;

  return toMarkdown(
    { type: 'root', children: nodes },
    {
      bullet: '-',
      // Python-Markdown nests by four spaces, and needs an empty line between an item's blocks.
      listItemIndent: syntax.nestsByFour ? 'tab' : 'one',
      join: syntax.nestsByFour ? [(left) => (left.type === 'listItem' ? undefined : 1)] : [],
      extensions: [gfm],
      handlers,
    },
  );
}

export function quoted(markdown: string): string {
  return markdown.replace(/^(?=.)/gm, '> ').replace(/^$/gm, '>');
}

function inside({ type, children }: Callout | Fold, state: State, info: Info): string {
  const exit = state.enter(type);
  const body = state.containerFlow({ type: 'root', children }, info);
  exit();
  return body;
}

const delimiterOf = ({ type }: PhrasingContent) =>
  type === 'strong' ? '**' : type === 'emphasis' ? '*' : '';

/** The library's way is several times slower, and only emphasis that touches something needs it. */
function inline(node: Parent, state: State, info: Info): string {
  const parent = node as Paragraph;
  const { children } = parent;
  if (children.some((child, at) => delimiterOf(child) && !standsFree(children, at))) {
    return state.containerPhrasing(parent, info);
  }
  let line = '';
  for (const child of children) {
    const delimiter = delimiterOf(child);
    line += delimiter
      ? delimiter + inline(child as Parent, state, info) + delimiter
      : state.handlers[child.type as keyof Handlers](child, parent, state, info);
  }
  return line;
}

/** Whether emphasis has space outside it and none inside, and so surely counts. */
function standsFree(siblings: PhrasingContent[], at: number): boolean {
  const [before, after] = [siblings[at - 1], siblings[at + 1]];
  const inner = (siblings[at] as Parent).children;
  return (
    (before?.type === 'text'
      ? before.value.endsWith(' ')
      : !before || /^(?:anchor|break)$/.test(before.type)) &&
    (!after || (after.type === 'text' && after.value.startsWith(' '))) &&
    inner.length > 0 &&
    inner.every(
      (child) =>
        (child.type === 'text' || child.type === 'inlineCode') && /^\S(?:.*\S)?$/.test(child.value),
    )
  );
}

function asParagraph(line: string): string {
  if (!/^[-+>!=:?/ie\d ]| $/.test(line) && !line.includes('\n')) return line;
  return line
    .replace(/^ +| +$/g, '')
    .replace(/^[-+>]|^!(?!\[)/gm, '\\$&')
    .replace(/^(?:[=:?/]|i(?=mport\s)|e(?=xport\s))/gm, reference)
    .replace(/^(\d+)([.)])(?= |$)/gm, '$1\\$2');
}

function webUrl(url: string): string {
  const encoded = (found: string) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`;
  return url
    .replace(/[\s<>{}\\|`"]/g, encodeURIComponent)
    .replace(/[()]/g, encoded)
    .replace(/&(?=[#\w]+;)/g, '&amp;');
}
