import { looseName } from '../model/names.ts';
import type { ProviderFacts } from './name-rows.ts';
import { longestOf, parseQuery, phrasesIn, wordsOf } from './query.ts';

/** Words of grammar. */
const fillers = new Set(
  `a about all an and another any are as at be by can do does each every for from how i in into is it
  its me my new of on one only or our out over so some that the their them this to up use using via
  want we what when where which who with without`.split(/\s+/),
);

/** Verbs that fit any resource. */
const writingVerbs =
  /^(?:add|allow|change|configure|create|define|enable|give|keep|let|make|manage|need|put|run|set|setup|turn)$/;

/** Verbs of a task that writes nothing. */
const readingVerbs = /^(?:fetch|find|get|list|look|lookup|query|read|retrieve)$/;

/** Its first word alone would find pages about logs and signatures. */
const loggingIn = /\b(?:log|sign)(?:s|g?ed|g?ing)? (?:in|on)\b/i;

/** Each costs pieces of both indexes, about 60 KB on a large site. */
const mostWords = 4;

export interface Task {
  text: string;
  /** Those that matter, in lower case. */
  words: string[];
  /** It had others too, so it is hardly a name. */
  hasFillers: boolean;
  /** It starts as a task does, with a common verb or with "how". */
  isWorded: boolean;
  onlyReads: boolean;
}

/** Reads several plain words as something to do. A name, a path or a quotation is no task. */
export function parseTask(query: string): Task | undefined {
  if (!/\s/.test(query) || phrasesIn(query).length > 0) return undefined;
  const all = query
    .replace(loggingIn, 'login')
    .split(/\s+/)
    .flatMap((word) => word.replace(/['’]s$/, '').split('-'))
    .map(looseName);
  const onlyReads = readingVerbs.test(all[0] ?? '') && all[1] !== 'only';
  const telling = all
    .slice(onlyReads ? 1 : 0)
    .filter((word) => word && !fillers.has(word) && !writingVerbs.test(word));
  const words = longestOf([...new Set(telling)], mostWords);
  const isWorded = onlyReads || all[0] === 'how' || writingVerbs.test(all[0] ?? '');
  return { text: query, words, hasFillers: telling.length < all.length, isWorded, onlyReads };
}

/** For each provider that a query names, the task that its other words state. */
export function tasksWithin(query: string, providers: ProviderFacts[]): [string, Task][] {
  const { parts, spans } = parseQuery(query);
  return providers.flatMap(({ id, title }) => {
    const span = spans.find(({ name }) => [id, title].map(looseName).includes(name));
    const task = span && parseTask(parts.toSpliced(span.start, span.end - span.start).join(' '));
    return task ? [[id, task]] : [];
  });
}

/** What the forms of a word start with: `polic` for `policy` and `policies`. */
export function stemOf(word: string): string {
  return word.replace(/(?<=.{3})(?:ies|ing|ions?|ed|es|(?<!s)s|e|y)$/, '');
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}
