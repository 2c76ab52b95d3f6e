import { isTypoOf } from '../model/suggest.ts';
import { upperFirst } from '../model/text.ts';
import { keys, reverse, type Scan, type Spellings } from './name-rows.ts';

const mostCorrections = 4;
/** Each costs a piece of the full text. A longer query was copied, and has no typos. */
const mostWords = 8;
/** In a sentence, a shorter word is more often one that the site lacks: `slack` is not `stack`. */
const shortestInSentence = 6;

/** As the words of a name stand in a query. Shorter ones have too many neighbours to be corrected. */
const longWord = /\p{Lu}?\p{Ll}{4,}|\p{Lu}\p{Ll}{3}/gu;

/** Those of a list that a loose name is a typo of. */
export async function correct(scan: Scan, list: Spellings, typed: string): Promise<string[]> {
  if (typed.length < 3) return [];
  // The letter between the halves is in neither, as it may have been swapped.
  const middle = Math.ceil(typed.length / 2);
  const [forward, backward] = await Promise.all([
    scan(list.forward(typed.slice(0, middle - 1)), 1),
    scan(list.backward(typed.slice(middle)), 1),
  ]);
  const names = [
    ...forward.map(([key]) => key.slice(1)),
    ...backward.map(([key]) => reverse(key.slice(1))),
  ];
  return [...new Set(names)].filter((name) => isTypoOf(typed, name)).slice(0, mostCorrections);
}

/** The query with a word of some name for each word that starts none and is in no text. */
export async function respell(
  scan: Scan,
  usesOf: (word: string) => Promise<number>,
  query: string,
): Promise<string> {
  const meantBy = async (typed: string) => {
    const word = typed.toLowerCase();
    if ((await usesOf(word)) > 0 || (await scan(keys.words.forward(word), 1)).length > 0)
      return typed;
    const options = await Promise.all(
      (await correct(scan, keys.words, word)).map(async (text) => ({
        text,
        uses: await usesOf(text),
      })),
    );
    const meant = options.sort((a, b) => b.uses - a.uses)[0]?.text ?? word;
    return typed === word ? meant : upperFirst(meant);
  };
  const all: string[] = query.match(longWord) ?? [];
  if (all.length > mostWords) return query;
  const isSentence = query.split(/\s+/).length > 2;
  const words = all.filter(({ length }) => !isSentence || length >= shortestInSentence);
  const meant = await Promise.all(words.map(meantBy));
  return query.replace(longWord, (typed) => meant[words.indexOf(typed)] ?? typed);
}
