// Compares two releases with the code that the build uses, off the page's thread.
// There is no `document` here, so it imports none of the page's scripts.
import { diffReleases } from '../../../diff/index.ts';
import { applyPolicy } from '../../../diff/policy.ts';
import type { Block } from '../../../document/blocks.ts';
import {
  type ComparedReleases,
  comparisonDocument,
  comparisonDocuments,
} from '../../../document/changes/pages.ts';
import { ReleaseContext, type ReleaseInfo } from '../../../document/release-context.ts';
import { wordsIn } from '../../../document/text.ts';
import type { Release } from '../../../model/release.ts';
import { modelFile } from '../../../routes/site-routes.ts';
import { ComparisonRoutes } from '../../../routes/comparison-routes.ts';
import { createHighlighter } from '../../highlight/index.ts';
import { partWordsOf } from '../../html/change-words.ts';
import { type BulkKind, htmlWriter } from '../../html/index.ts';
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
  comparison ??= await compare(question);
  if (question.wanted === 'words') return [...comparisonDocuments(comparison)].flatMap(partWordsOf);

  const { pages } = comparison.routes;
  const page = pages.find(({ path }) => path === question.part) ?? pages[0];
  const { titles, heading, languages, lead, blocks } = comparisonDocument(comparison, page);
  const highlighter = await createHighlighter();
  const writer = htmlWriter({ highlighter, languages, written: new WeakMap() });
  const write = (some: Block[]) => some.map((it) => writer.block(it as Block<BulkKind>)).join('');
  const title = titles.join(' · ');
  return { title, heading: wordsIn(heading), lead: write(lead), html: write(blocks) };
}

async function compare({ provider, before, after, root }: Question): Promise<ComparedReleases> {
  const open = async (info: ReleaseInfo) => {
    const release = await fetchModel(info.root + modelFile);
    return new ReleaseContext(release, info, { offered: provider.languages });
  };
  const [older, newer] = await Promise.all([open(before), open(after)]);
  const found = diffReleases(older.release, newer.release);
  const { changes } = applyPolicy(provider.policy, provider.name, found);
  return {
    routes: new ComparisonRoutes(changes, root),
    before: { info: before, open: () => older },
    after: { info: after, open: () => newer },
  };
}

/** Some hosts label a `.gz` file so that the browser unpacks it, and others do not. */
async function fetchModel(url: string): Promise<Release> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const file = await response.blob();
  const isPacked = (await file.slice(0, 1).text()) === '\x1f';
  const json = isPacked ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file;
  return new Response(json).json() as Promise<Release>;
}
