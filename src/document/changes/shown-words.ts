import type { Nodes, RootContent } from 'mdast';
import type { LanguageId } from '../../model/language.ts';
import { isForOthers } from '../../prose/nodes.ts';

/** A piece of a description as it is shown, with the formatting around it. */
export interface Word {
  text: string;
  isCode?: true;
  isStrong?: true;
  isEmphasised?: true;
  href?: string;
}

type Look = Omit<Word, 'text'>;

const word = /\s+|[\p{L}\p{N}\p{M}_]+|[^]/gu;
const lineBreak: Word = { text: '\n' };
/** Longer code is compared word by word, and shorter code as a whole. */
const maxWholeCode = 120;
const lineElements = /^(?:p|div|tr|li|summary|details)$/;

/** A parsed description as one run of words. White space counts as a word, and a block is a line. */
export function shownWords(nodes: RootContent[], language: LanguageId | undefined): Word[] {
  const words: Word[] = [];
  let isLineOpen = false;

  function write(text: string, look: Look): void {
    for (const found of text.match(word) ?? []) {
      if (found.trim()) put({ ...look, text: found });
      else if (isLineOpen && words.at(-1)?.text.trim()) put({ ...look, text: ' ' });
    }
  }

  function put(next: Word): void {
    words.push(next);
    isLineOpen = true;
  }

  function endLine(): void {
    if (!isLineOpen) return;
    if (words.at(-1)?.text === ' ') words.pop();
    words.push(lineBreak);
    isLineOpen = false;
  }

  function writeCode(text: string, look: Look): void {
    if (text.length <= maxWholeCode) put({ ...look, isCode: true, text });
    else write(text, { ...look, isCode: true });
  }

  function visit(node: Nodes, look: Look): void {
    const inside = (added: Look = {}) => {
      if ('children' in node)
        for (const child of node.children) visit(child, { ...look, ...added });
    };
    switch (node.type) {
      case 'text':
        return write(node.value, look);
      case 'inlineCode':
        return writeCode(node.value, look);
      case 'strong':
        return inside({ isStrong: true });
      case 'emphasis':
        return inside({ isEmphasised: true });
      case 'link':
        return inside({ href: node.url });
      case 'delete':
        return inside();
      case 'tableCell':
        if (isLineOpen) write(' · ', look);
        return inside();
      case 'list':
        for (const [at, item] of node.children.entries()) {
          endLine();
          // The marker opens no line, so that the item's paragraph goes on after it.
          words.push({ text: node.ordered ? `${(node.start ?? 1) + at}.` : '•' }, { text: ' ' });
          visit(item, look);
        }
        return;
      case 'codeGroup':
        for (const line of node.snippets.flatMap(({ code }) => code.split('\n'))) {
          if (line.trim()) writeCode(line, look);
          endLine();
        }
        return;
      case 'element': {
        const { hName, hProperties } = node.data;
        if (isForOthers(node, language) || hProperties.role === 'tablist') return;
        if (/^t[dh]$/.test(hName) && isLineOpen) write(' · ', look);
        inside(hProperties.class === 'callout-title' ? { isStrong: true } : {});
        if (lineElements.test(hName)) endLine();
        return;
      }
      default:
        inside();
        endLine();
    }
  }

  for (const node of nodes) visit(node, {});
  return words.at(-1) === lineBreak ? words.slice(0, -1) : words;
}

function looksAlike(left: Look, right: Look): boolean {
  return (
    left.isCode === right.isCode &&
    left.isStrong === right.isStrong &&
    left.isEmphasised === right.isEmphasised &&
    left.href === right.href
  );
}

export function isSameWord(left: Word | undefined, right: Word | undefined): boolean {
  return !!left && !!right && left.text === right.text && looksAlike(left, right);
}

/** Makes one of each run of words that look alike, so that a link of three words is one link. */
export function joinWords(words: Word[]): Word[] {
  const joined: Word[] = [];
  for (const next of words) {
    const last = joined.at(-1);
    if (last && looksAlike(last, next)) last.text += next.text;
    else joined.push({ ...next });
  }
  return joined;
}
