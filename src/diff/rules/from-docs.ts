import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Change } from '../change.ts';
import type { Comparison } from '../comparison.ts';
import { isSame } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { breaking, loosened, tightened, type Verdict } from '../verdict.ts';

/** Docs may be corrected while the provider stays as it is, so they prove no change. */
function unproved<Found extends Verdict>(found: Found): Found {
  if (found.may) return found;
  const reason = found.reason.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
  return { ...found, may: true, reason: `According to the docs: ${reason}` };
}

/** A value that only one side states is no change, as it may have held all along. */
export function compareStated(comparison: Comparison, spot: Spot, pair: Pair<Property>): void {
  if (pair[0].known === pair[1].known) return;
  // Without a schema, another entry may reach a property and its values have no type.
  if (!comparison.isOneFormat || comparison.howKnown('default', spot).includes('unknown')) return;
  const [before, after] = both(pair, ({ known }) => known?.stated ?? {});

  const defaults = both([before, after], (stated) => stated.default);
  if (!defaults.includes(undefined) && !isSame(...both(defaults, meaningOf))) {
    const verdict = breaking(
      'The default changed, so code that leaves it out may behave differently.',
    );
    comparison.report(spot, 'default-changed', defaults, unproved(verdict));
  }
  if (before.values && after.values) {
    const values: Pair<typeof before.values> = [before.values, after.values];
    const [old, now] = both(values, (items) => items.map(meaningOf));
    const verdict = old.some((it) => !now.includes(it))
      ? tightened(spot.sides, 'An allowed value was removed')
      : now.some((it) => !old.includes(it)) && loosened(spot.sides, 'An allowed value was added');
    if (verdict) comparison.report(spot, 'constraint-changed', values, unproved(verdict));
  }
  if (after.replaceOnChange && !before.replaceOnChange && pair[0].description) {
    const verdict = breaking('Changing it now replaces the resource.');
    comparison.report(spot, 'replace-changed', [false, true], unproved(verdict));
  }
}

/** Where docs give no type, `5` and `"5"` are one value. */
function meaningOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** For what was read from docs: leaves out the changes that only come of that, and doubts the rest. */
export function withinDocs(comparison: Comparison, changes: Change[]): Change[] {
  return changes.flatMap((change) => {
    if (comparison.knows('undocumented', change)) return change;
    if (!isStated(comparison, change)) return [];
    return change.severity === 'docs' ? change : unproved(change);
  });
}

function isStated(comparison: Comparison, change: Change): boolean {
  const { kind, severity, path, before, after, may } = change;
  const isOneFormat = isSame(...comparison.howKnown('undocumented', change));
  if (severity === 'docs' || may) return isOneFormat;
  if (kind === 'symbol-added' || kind === 'symbol-removed') {
    return comparison.isOneFormat
      ? !comparison.oneSided().includes('docs')
      : !comparison.howKnown('symbols', change).includes('docs');
  }
  if (kind === 'storage-changed') return false;
  if (kind === 'access-changed' && (before === 'computed' || after === 'computed')) return false;
  if (kind === 'deprecation-changed' && (after === null || (path === null && !isOneFormat)))
    return false;
  // Hand-written lists have no types, and lack too much to be held against a schema.
  return comparison.knows('properties', change) || (isOneFormat && listed.has(kind));
}

const listed = new Set<Change['kind']>([
  'property-added',
  'property-removed',
  'required-changed',
  'access-changed',
  'deprecation-changed',
]);
