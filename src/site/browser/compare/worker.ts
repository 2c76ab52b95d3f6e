// Compares off the page's thread. There is no `document` here, so it imports none of the page's scripts.
import type { ComparedReleases } from '../../../document/changes/pages.ts';
import type { Release } from '../../../model/release.ts';
import { compare, drawPart, wordsOfParts } from './answers.ts';
import type { Answers, Question } from './messages.ts';

/** A worker serves one page, and so one pair of releases. */
let comparison: ComparedReleases | undefined;

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  answer(data).then(
    (content) => postMessage({ content }),
    (error: unknown) => postMessage({ error: String(error) }),
  );
});

async function answer(question: Question): Promise<Answers[keyof Answers]> {
  comparison ??= await compare(question, fetchModel);
  return question.wanted === 'words'
    ? wordsOfParts(comparison)
    : drawPart(comparison, question.part);
}

/** Some hosts label a `.gz` file so that the browser unpacks it, and others do not. */
async function fetchModel(url: string): Promise<Release> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const file = await response.blob();
  const isGzipped = (await file.slice(0, 1).text()) === '\x1f';
  const json = isGzipped ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file;
  return new Response(json).json() as Promise<Release>;
}
