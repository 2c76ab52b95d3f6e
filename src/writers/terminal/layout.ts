import { wrapAnsi } from 'fast-wrap-ansi';
import type { List, RootContent, Table } from 'mdast';

export type Style = 'bold' | 'dim' | 'cyan' | 'yellow' | 'green' | 'red';

export interface Screen {
  width: number;
  /** Makes one line of other people's text safe to show. */
  clean: (text: string) => string;
  /** Absent where there is no colour. A style only repeats what the text says. */
  paint?: (style: Style, text: string) => string;
}

const indent = '    ';
const narrowest = 30;

/** Markdown's tree as plain text, laid out as `go doc` and `man` do it. */
export function flow(nodes: RootContent[], screen: Screen, isTight = false): string[] {
  const blocks = nodes.map((node) => linesOf(node, screen)).filter((lines) => lines.length > 0);
  const isJoined = (at: number) =>
    at === 0 || isTight || (at === 1 && nodes[0]?.type === 'heading' && nodes[0].depth === 1);
  return blocks.flatMap((lines, at) => (isJoined(at) ? lines : ['', ...lines]));
}

function linesOf(node: RootContent, screen: Screen): string[] {
  switch (node.type) {
    case 'heading': {
      const words = inline(node.children, { ...screen, paint: undefined });
      const title = node.depth === 2 ? words.toUpperCase() : words;
      return wrapped(painted('bold', title, screen), screen);
    }
    case 'code':
      // Code that is wrapped cannot be pasted.
      return indented(
        node.value.split(/\r?\n/).map((line) => line.split('\t').map(screen.clean).join('\t')),
      );
    case 'list':
      return listLines(node, screen);
    case 'table':
      return tableLines(node, screen);
    case 'callout':
    case 'fold': {
      const style = node.type === 'fold' ? 'bold' : 'yellow';
      const title = painted(style, `${screen.clean(node.title)}:`, screen);
      return [title, ...indented(flow(node.children, inside(screen, indent)))];
    }
    case 'blockquote':
      return indented(flow(node.children, inside(screen, indent)));
    case 'tabs':
      return flow(node.children, screen);
    default:
      return wrapped(inline('children' in node ? node.children : [node], screen), screen);
  }
}

function listLines({ children, ordered, start }: List, screen: Screen): string[] {
  return children.flatMap((item, at) => {
    const [head, ...body] = item.children;
    const [first] =
      head?.type === 'paragraph' ? head.children.filter(({ type }) => type !== 'anchor') : [];
    // A field's name stands out by itself, above what is said of it.
    if (head && first?.type === 'strong' && first.children[0]?.type === 'inlineCode') {
      const isTree = item.spread === false;
      const margin = isTree ? '  ' : indent;
      const [line = '', ...more] = linesOf(head, inside(screen, `  ${indent}`));
      const lines = [
        line,
        ...indented(more),
        ...indented(flow(body, inside(screen, `  ${margin}`), isTree), isTree ? '' : margin),
      ];
      return [...(at > 0 && !isTree ? [''] : []), ...indented(lines, '  ')];
    }
    const mark = ordered ? `${(start ?? 1) + at}. ` : '- ';
    const [line = '', ...more] = flow(item.children, inside(screen, mark), !item.spread);
    return [mark + line, ...indented(more, ' '.repeat(mark.length))];
  });
}

/** Columns would not fit, so each row is its first cell, and the others below. */
function tableLines({ children: [head, ...rows] }: Table, screen: Screen): string[] {
  const titles = (head?.children ?? []).map((cell) => inline(cell.children, screen));
  return rows.flatMap(({ children }) => {
    const [first = '', ...others] = children.map((cell) => inline(cell.children, screen));
    const below = others.flatMap((cell, at) => {
      const title = others.length > 1 && titles[at + 1];
      return cell ? wrapped(title ? `${title}: ${cell}` : cell, inside(screen, `  ${indent}`)) : [];
    });
    return indented([...wrapped(first, inside(screen, '  ')), ...indented(below)], '  ');
  });
}

function inline(nodes: RootContent[], screen: Screen): string {
  const wordsOf = (node: RootContent, at: number): string => {
    if (node.type === 'break') return '\n';
    if (node.type === 'inlineCode') {
      const before = nodes[at - 1];
      // Without colour, nothing else would show where code of several words starts.
      const isInSentence = before?.type === 'text' && !before.value.endsWith('· ');
      const mark = !screen.paint && isInSentence && node.value.includes(' ') ? '`' : '';
      return painted('cyan', mark + screen.clean(node.value) + mark, screen);
    }
    if ('value' in node) return screen.clean(node.value);
    if (node.type === 'image') return screen.clean(node.alt ?? '');
    const words = 'children' in node ? inline(node.children, screen) : '';
    if (node.type === 'strong') return painted('bold', words, screen);
    if (node.type === 'emphasis') return painted('dim', words, screen);
    if (node.type !== 'link' || !URL.canParse(node.url)) return words;
    const url = screen.clean(node.url);
    return url.includes(inline(node.children, { ...screen, paint: undefined }))
      ? url
      : `${words} (${url})`;
  };
  return nodes.map(wordsOf).join('');
}

export function painted(style: Style, text: string, { paint }: Screen): string {
  return paint && text ? paint(style, text) : text;
}

function wrapped(text: string, { width }: Screen): string[] {
  if (text === '') return [];
  const fits = (line: string) => line.length <= width && /^[ -\u02FF]*$/.test(line);
  return text
    .split('\n')
    .flatMap((line) => (fits(line) ? line : wrapAnsi(line, width).split('\n')));
}

function inside(screen: Screen, margin: string): Screen {
  return { ...screen, width: Math.max(screen.width - margin.length, narrowest) };
}

export function indented(lines: string[], margin = indent): string[] {
  return lines.map((line) => line && margin + line);
}
