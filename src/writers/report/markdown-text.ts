import type { PhrasingContent } from 'mdast';

// GitHub finds mentions, issue numbers and bare links after it has read backslash escapes, and
// leaves only code alone. So whatever is not an ordinary word is written as code.

const unprintable = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
const quotedOrWord = /`([^`]+)`([.,;:)]*)(?= |$)|\S+/g;
const ordinaryWord = /^(?!GH-\d)[("]*[\p{L}\p{N}'’/…→-]+[.,;:?!)"]*$/iu;

export type Phrase = PhrasingContent[];

export const text = (value: string): Phrase => (value ? [{ type: 'text', value }] : []);

/** Any text as code that also holds inside a table cell. */
export function code(raw: string): Phrase {
  // Parsers disagree on whether a backslash before an escaped pipe ends the cell.
  const value = oneLine(raw).replaceAll('\\|', '\\\u2060|');
  return value ? [{ type: 'inlineCode', value }] : [];
}

/** Any text in a form that only shows it. */
export function prose(raw: string): Phrase {
  const words = [...oneLine(raw).matchAll(quotedOrWord)].map(([word, quoted, punctuation = '']) => {
    if (quoted !== undefined) return [...code(quoted), ...text(punctuation)];
    if (ordinaryWord.test(word)) return text(word);
    const end = /.[.,;]$/.test(word) ? -1 : word.length;
    return [...code(word.slice(0, end)), ...text(word.slice(end))];
  });
  return joined(words, text(' '));
}

/** Neighbouring texts become one, as writing takes time for each node. */
export function joined(phrases: Phrase[], between: Phrase): Phrase {
  const nodes: Phrase = [];
  for (const phrase of phrases.filter(({ length }) => length > 0)) {
    for (const node of nodes.length > 0 ? [...between, ...phrase] : phrase) {
      const last = nodes.at(-1);
      if (last?.type === 'text' && node.type === 'text') last.value += node.value;
      else nodes.push({ ...node });
    }
  }
  return nodes;
}

function oneLine(raw: string): string {
  return raw.replace(unprintable, ' ').trim();
}
