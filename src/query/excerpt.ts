import { looseName } from '../model/names.ts';

export type Excerpt = { text: string; marked: boolean }[];

/** What Pagefind keeps of a document. Locations count its words. */
export interface Fragment {
  content: string;
  anchors: { id: string; text?: string; location: number }[];
  /** Of the words that matched. */
  locations: number[];
}

export interface Passage {
  anchor: Fragment['anchors'][number];
  excerpt: Excerpt;
  /** Grows with the words of the query that it holds, and leaps when it is a phrase. */
  score: number;
  isPhrase: boolean;
}

const excerptWords = 26;
const leadingWords = 5;
const phraseScore = 100;

/** The section of a document that fits the query best. */
export function bestPassage(
  { content, anchors, locations }: Fragment,
  query: string,
): Passage | undefined {
  const words = content.split(/\s+/);
  const matched = new Set(locations);
  const phrase = query.split(/\s+/).map(looseName).filter(Boolean);
  let best: Passage | undefined;
  for (const [at, anchor] of anchors.entries()) {
    const section = words
      .slice(anchor.location, anchors[at + 1]?.location)
      .map((text, offset) => ({ text, marked: matched.has(anchor.location + offset) }));
    const body = section.slice(anchor.text?.split(/\s+/).length ?? 0);
    const exact = findPhrase(body, phrase);
    // Words that begin alike are likely to have matched the same word of the query.
    const stems = section.flatMap(({ text, marked }) =>
      marked ? looseName(text).slice(0, 4) : [],
    );
    const isPhrase = exact.length > 0;
    const score = isPhrase ? phraseScore : new Set(stems).size;
    if (score <= (best?.score ?? 0)) continue;
    const shown = isPhrase ? body.map((word) => ({ ...word, marked: exact.includes(word) })) : body;
    best = { anchor, excerpt: cut(shown), score, isPhrase };
  }
  return best;
}

function findPhrase(body: Excerpt, phrase: string[]): Excerpt {
  const words = body.filter(({ text }) => looseName(text) !== '');
  const folded = words.map(({ text }) => looseName(text));
  const start = folded.findIndex((_, at) => phrase.every((word, i) => folded[at + i] === word));
  return start === -1 ? [] : words.slice(start, start + phrase.length);
}

function cut(words: Excerpt): Excerpt {
  const first = words.findIndex(({ marked }) => marked);
  const start = first < 2 * leadingWords ? 0 : first - leadingWords;
  const end = start + excerptWords;
  const plain = (text: string) => ({ text, marked: false });
  return [
    plain(start > 0 ? '…' : ''),
    ...words.slice(start, end).flatMap((word, at) => (at > 0 ? [plain(' '), word] : word)),
    plain(end < words.length ? '…' : ''),
  ].filter(({ text }) => text !== '');
}
