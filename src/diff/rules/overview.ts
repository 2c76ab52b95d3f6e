import { both, type Comparison } from '../comparison.ts';
import { overviewSpot, type Spot } from '../spot.ts';
import { asInput, breaking, docs } from '../verdict.ts';
import { compareArticles } from './articles.ts';
import { compareDescription } from './documentation.ts';
import { compareProperties } from './properties.ts';
import { compareSdkSettings } from './sdk-settings.ts';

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
  compareArticles(comparison);
  compareSdkSettings(comparison, spot);
  for (const [key, label] of details) {
    const values = both(releases, (release) => release[key]);
    if (values[0] === values[1]) continue;
    comparison.report(spot, 'metadata-changed', values, docs(`The ${label} changed.`), key);
  }
  const [before, after] = both(releases, ({ terraform }) => terraform?.source);
  if (before === undefined || after === undefined || before === after) return;
  const verdict = breaking('The source address changed, so programs must import it anew.');
  comparison.report(spot, 'name-changed', [before, after], verdict);
}
