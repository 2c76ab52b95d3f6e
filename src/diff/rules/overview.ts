import type { Release } from '../../model/release.ts';
import { both, type Comparison } from '../comparison.ts';
import { overviewOf, type Spot } from '../spot.ts';
import { asInput, breaking, docs } from '../verdict.ts';
import { compareDescription } from './documentation.ts';
import { compareProperties } from './properties.ts';

const details = [
  ['displayName', 'display name'],
  ['publisher', 'publisher'],
  ['license', 'licence'],
  ['homepage', 'home page'],
  ['repository', 'repository'],
] as const;

/** The names under which programs import a provider. */
const importNames: [label: string, read: (release: Release) => string | undefined][] = [
  [
    'npm package',
    ({ pulumi, name }) =>
      pulumi && (pulumi.nodejs.packageName ?? `@${pulumi.namespace ?? 'pulumi'}/${name}`),
  ],
  [
    'Python package',
    ({ pulumi, name }) =>
      pulumi &&
      (pulumi.python.packageName ?? `${pulumi.namespace ?? 'pulumi'}_${name}`.replaceAll('-', '_')),
  ],
  ['Go import path', ({ pulumi }) => pulumi?.go.importBasePath],
  ['.NET namespace', ({ pulumi }) => pulumi?.csharp.rootNamespace],
  ['Java package', ({ pulumi }) => pulumi?.java.basePackage],
  ['source address', ({ terraform }) => terraform?.source],
];

/** The provider's own description, settings and package names. */
export function compareOverviews(comparison: Comparison): void {
  const { releases } = comparison;
  const spot: Spot = {
    ...overviewOf(releases[1]),
    sides: asInput,
    holder: 'configuration',
    takesDefaults: true,
  };
  const settings = both(releases, ({ configuration }) => configuration);
  compareProperties(comparison, spot, settings);

  // A package describes itself in other words, and with other fields, than its schema.
  if (!comparison.isOneFormat) return;
  compareDescription(comparison, spot, releases);
  for (const [key, label] of details) {
    const values = both(releases, (release) => release[key]);
    if (values[0] === values[1]) continue;
    comparison.report(spot, 'metadata-changed', values, docs(`The ${label} changed.`), key);
  }
  for (const [label, read] of importNames) {
    const [before, after] = both(releases, read);
    if (before === undefined || after === undefined || before === after) continue;
    const verdict = breaking(`The ${label} changed, so programs must import it anew.`);
    comparison.report(spot, 'name-changed', [before, after], verdict, label);
  }
}
