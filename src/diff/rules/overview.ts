import { both } from '../../model/pair.ts';
import type { Comparison } from '../comparison.ts';
import { overviewSpot, type Spot } from '../spot.ts';
import { asInput, breaking, docs } from '../verdict.ts';
import { compareDescription } from './documentation.ts';
import { compareProperties } from './properties.ts';
import { compareSdkSettings } from './sdk-settings.ts';
import type { Article } from '../../model/release.ts';
import { match } from '../matching.ts';

const details = [
  ['displayName', 'display name'],
  ['summary', 'summary'],
  ['publisher', 'publisher'],
  ['license', 'licence'],
  ['homepage', 'home page'],
  ['repository', 'repository'],
] as const;

/** The provider's own description, settings and address. */
export function compareOverviews(comparison: Comparison): void {
  const { releases } = comparison;
  const spot: Spot = { ...overviewSpot(releases[1], asInput), takesDefaults: true };
  const settings = both(releases, ({ configuration }) => configuration);
  compareProperties(comparison, spot, settings);

  // A package describes itself in other words, and with other fields, than its schema.
  if (!comparison.isOneFormat) return;
  compareDescription(comparison, spot, releases);
  const hasDocsAlike = !comparison.oneSided().includes('docs');
  if (hasDocsAlike) compareArticles(comparison);
  compareSdkSettings(comparison, spot);
  for (const [key, label] of details) {
    if (key === 'summary' && !hasDocsAlike) continue;
    const values = both(releases, (release) => release[key]);
    comparison.reportIfChanged(
      spot,
      'metadata-changed',
      values,
      docs(`The ${label} changed.`),
      key,
    );
  }
  const [before, after] = both(releases, ({ terraform }) => terraform?.source);
  if (before === undefined || after === undefined || before === after) return;
  const verdict = breaking('The source address changed, so programs must import it anew.');
  comparison.report(spot, 'name-changed', [before, after], verdict);
}

/** The guides that come with a release. No change to one affects a program. */
function compareArticles(comparison: Comparison): void {
  const articles = both(comparison.releases, (release) => release.articles ?? []);
  const { pairs, removed, added } = match(...articles, ({ name }) => name);
  for (const article of removed) {
    const verdict = docs('The guide was removed.');
    comparison.report(spotOf(article), 'symbol-removed', [article.title, null], verdict);
  }
  for (const article of added)
    comparison.report(spotOf(article), 'symbol-added', [null, article.title], docs('A new guide.'));
  for (const pair of pairs) {
    const spot = spotOf(pair[1]);
    const titles = both(pair, ({ title }) => title);
    comparison.reportIfChanged(spot, 'metadata-changed', titles, docs('The title changed.'));
    compareDescription(comparison, spot, pair);
  }
}

function spotOf({ name, title }: Article): Spot {
  const subject = { kind: 'guide', name: title, module: '' } as const;
  return { symbol: name, subject, steps: [], sides: asInput, holder: 'configuration' };
}
