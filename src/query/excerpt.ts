import { looseName } from '../model/names.ts';
import { isFilePath } from '../model/text.ts';

export type Excerpt = { text: string; marked: boolean }[];

/** What Pagefind keeps of a document. Locations count its words. */
export interface Fragment {
  content: string;
  anchors: { element: string; id: string; text?: string; location: number }[];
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

/**
 * The section of a document that fits the query best, of those that hold all of `phrases`.
 * Pagefind cannot tell, as it takes any form of a word for the word.
 */
export function bestPassage(
  { content, anchors, locations }: Fragment,
  query: string,
  phrases: string[] = [],
): Passage | undefined {
  const words = content.split(/\s+/);
  const matched = new Set(locations);
  const phrase = query.split(/\s+/).flatMap(wholeWord);
  let best: Passage | undefined;
  for (const [at, anchor] of anchors.entries()) {
    const section = words
      .slice(anchor.location, anchors[at + 1]?.location)
      .map((text, offset) => ({ text, marked: matched.has(anchor.location + offset) }));
    const title = section.slice(0, anchor.text?.split(/\s+/).length ?? 0);
    const body = section.slice(title.length);
    const quoted = phrases
      .map(piecesOf)
      .map((pieces) => [title, body].flatMap((part) => findPhrase(part, pieces, piecesOf)));
    if (quoted.some((found) => found.length === 0)) continue;
    const exact = findPhrase(body, phrase, wholeWord);
    // Words that begin alike are likely to have matched the same word of the query.
    const stems = section.flatMap(({ text, marked }) =>
      marked ? looseName(text).slice(0, 4) : [],
    );
    const isPhrase = exact.length > 0;
    // Pagefind marks only the first place of a phrase, which may be another section's.
    const score = isPhrase ? phraseScore : Math.max(new Set(stems).size, phrases.length);
    if (score <= (best?.score ?? 0)) continue;
    const marks = isPhrase ? exact : quoted.flat();
    const shown =
      marks.length > 0 ? body.map((word) => ({ ...word, marked: marks.includes(word) })) : body;
    best = { anchor, excerpt: cut(shown), score, isPhrase };
  }
  return best;
}

function wholeWord(word: string): string[] {
  return [looseName(word)].filter(Boolean);
}

/** `Slack/Teams` holds the word `slack`. A name is one word, as languages spell it in several ways. */
export function piecesOf(text: string): string[] {
  return text.split(/[^\p{L}\p{N}\p{M}_]+/u).flatMap(wholeWord);
}

function findPhrase(words: Excerpt, phrase: string[], split: (word: string) => string[]): Excerpt {
  const pieces = words.flatMap((word) => split(word.text).map((piece) => ({ piece, word })));
  const start = pieces.findIndex((_, at) =>
    phrase.every((piece, i) => pieces[at + i]?.piece === piece),
  );
  return start === -1 ? [] : pieces.slice(start, start + phrase.length).map(({ word }) => word);
}

function cut(words: Excerpt): Excerpt {
  const first = words.findIndex(({ marked }) => marked);
  const start = first < 2 * leadingWords ? 0 : first - leadingWords;
  const end = start + excerptWords;
  const plain = (text: string) => ({ text, marked: false });
  const spaced = (run: Excerpt) => run.flatMap((word, at) => (at > 0 ? [plain(' '), word] : word));
  const isPath = ({ text }: Excerpt[number]) => isFilePath(text);
  // Of a list of files, the words that lead up to it say more than the neighbours do.
  const match = words[first];
  if (match && start > 0 && words.slice(start, first + 1).every(isPath)) {
    const prose = words.slice(0, first).filter((word) => !isPath(word));
    return spaced([...prose.slice(-2 * leadingWords), plain('…'), match]);
  }
  return [
    plain(start > 0 ? '…' : ''),
    ...spaced(words.slice(start, end)),
    plain(end < words.length ? '…' : ''),
  ].filter(({ text }) => text !== '');
}
