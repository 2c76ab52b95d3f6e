// Compares two published releases with the code that the build uses.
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

export function wordsOfParts(comparison: ComparedReleases): Answers['words'] {
  return [...comparisonDocuments(comparison)].flatMap(partWordsOf);
}

export async function drawPart(
  comparison: ComparedReleases,
  part: string,
): Promise<Answers['page']> {
  const { pages } = comparison.routes;
  const page = pages.find(({ path }) => path === part) ?? pages[0];
  const { titles, heading, languages, lead, blocks } = comparisonDocument(comparison, page);
  const highlighter = await createHighlighter();
  const writer = htmlWriter({ highlighter, languages, written: new WeakMap() });
  const write = (some: Block[]) => some.map((it) => writer.block(it as Block<BulkKind>)).join('');
  const title = titles.join(' · ');
  return { title, heading: wordsIn(heading), lead: write(lead), html: write(blocks) };
}

export async function compare(
  { provider, before, after, root }: Omit<Question, 'wanted' | 'part'>,
  loadModel: (url: string) => Promise<Release>,
): Promise<ComparedReleases> {
  const open = async (info: ReleaseInfo) => {
    const release = await loadModel(info.root + modelFile);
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
