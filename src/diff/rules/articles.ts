import type { Article } from '../../model/release.ts';
import { both, type Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { asInput, docs } from '../verdict.ts';
import { compareDescription } from './documentation.ts';

/** The guides that come with a release. No change to one affects a program. */
export function compareArticles(comparison: Comparison): void {
  const articles = both(comparison.releases, (release) => release.articles ?? []);
  const { pairs, removed, added } = match(...articles, ({ name }) => name);
  for (const article of removed)
    comparison.report(
      spotOf(article),
      'symbol-removed',
      [article.title, null],
      docs('The guide was removed.'),
    );
  for (const article of added)
    comparison.report(spotOf(article), 'symbol-added', [null, article.title], docs('A new guide.'));
  for (const pair of pairs) {
    const spot = spotOf(pair[1]);
    const titles = both(pair, ({ title }) => title);
    if (titles[0] !== titles[1])
      comparison.report(spot, 'metadata-changed', titles, docs('The title changed.'));
    compareDescription(comparison, spot, pair);
  }
}

function spotOf({ name, title }: Article): Spot {
  const subject = { kind: 'guide', name: title, module: '' } as const;
  return { symbol: name, subject, steps: [], sides: asInput, holder: 'configuration' };
}
