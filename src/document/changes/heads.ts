import type { Counts } from '../../diff/change.ts';
import type { LanguageId } from '../../model/language.ts';
import type { ComparisonPage } from '../../routes/comparison-routes.ts';
import { providerPaths } from '../../routes/site-routes.ts';
import type { Document } from '../blocks.ts';
import type { ReleaseInfo } from '../release-context.ts';
import { verdictOf } from './verdicts.ts';
import { partTitle } from './wording.ts';

/** What is known of a comparison without its changes. */
export interface ComparisonSummary {
  counts: Counts;
  pages: Omit<ComparisonPage, 'sections'>[];
}

/** A page of a comparison, down to its verdict. */
export function comparisonHead(
  { before, after, root }: { before: ReleaseInfo; after: ReleaseInfo; root: string },
  page: ComparisonSummary['pages'][number],
  { counts, languages }: { counts: Counts; languages: LanguageId[] },
): Document {
  const { title, providerRoot } = after;
  const verdict = verdictOf(counts);
  const span = `${before.version} to ${after.version}`;
  const href = root + page.path;
  // The first page stands for the whole comparison.
  const part = page.path && page.part && partTitle(page.part);
  return {
    href,
    titles: part ? [part, `Changes from ${span}`, title] : [`Changes from ${span}`, title],
    heading: `${title} ${span}${part ? `: ${part}` : ''}`,
    summary: `${title} ${span}: ${verdict.headline.toLowerCase()}.`,
    languages,
    trail: [
      { text: title, href: after.root },
      { text: 'Changelog', href: providerRoot + providerPaths.changelog },
      { text: span, href: root },
      ...(part ? [{ text: part, href }] : []),
    ],
    lead: [verdict],
    blocks: [],
  };
}
