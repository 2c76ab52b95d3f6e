import type { Property } from '../../model/property.ts';
import type { Change, ChangeKind } from '../change.ts';
import { both, type Comparison } from '../comparison.ts';
import { isSame } from '../matching.ts';
import type { Pair, Spot } from '../spot.ts';
import { docs } from '../verdict.ts';

const statedFacts = [
  ['default', 'default-changed', 'default'],
  ['values', 'constraint-changed', 'list of allowed values'],
] as const;

/** Docs may be corrected while the provider stays as it is, so these changes are never breaking. */
export function compareStated(comparison: Comparison, spot: Spot, pair: Pair<Property>): void {
  if (pair[0].known === pair[1].known) return;
  // Without a schema, another entry may reach a property and its values have no type.
  if (!comparison.isOneFormat || comparison.howKnown('default', spot).includes('unknown')) return;
  for (const [key, kind, noun] of statedFacts) {
    const values = both(pair, ({ known }) => known?.stated?.[key]);
    const meanings = both(values, (value) => [value].flat().map((it) => JSON.stringify(it)));
    if (isSame(...both(meanings, (items) => items.toSorted()))) continue;
    const [had, has] = both(values, (value) => value !== undefined);
    const event = !had ? 'now state a' : has ? 'state another' : 'no longer state a';
    comparison.report(spot, kind, values, docs(`The docs ${event} ${noun}.`));
  }
  const replaces = both(pair, ({ known }) => known?.stated?.replaceOnChange ?? false);
  const reason = `The docs ${replaces[1] ? 'now' : 'no longer'} say that changing it replaces the resource.`;
  comparison.reportIfChanged(spot, 'replace-changed', replaces, docs(reason));
}

/** All that hand-written lists show, which is what their authors wrote and no more. */
const listedReasons: Partial<Record<ChangeKind, (change: Change) => string>> = {
  'property-added': () => 'The docs now list it.',
  'property-removed': () => 'The docs no longer list it.',
  'required-changed': ({ after }) => `The docs ${after ? 'now' : 'no longer'} call it required.`,
};

/** Leaves out the changes that only come of a release having been read from its docs. */
export function withinDocs(comparison: Comparison, changes: Change[]): Change[] {
  if (comparison.knows('undocumented')) return changes;
  const { isOneFormat } = comparison;
  return changes.flatMap((change) => {
    const { kind, severity } = change;
    if (kind === 'symbol-added' || kind === 'symbol-removed') {
      return isOneFormat || !comparison.howKnown('symbols').includes('docs') ? change : [];
    }
    if (!isOneFormat && (severity === 'docs' || isOnlyInSchemas(change))) return [];
    if (severity === 'docs' || comparison.knows('properties', change)) return change;
    const reason = isOneFormat ? listedReasons[kind]?.(change) : undefined;
    return reason === undefined ? [] : { ...change, ...docs(reason) };
  });
}

function isOnlyInSchemas({ kind, path, before, after }: Change): boolean {
  return (
    kind === 'storage-changed' ||
    (kind === 'deprecation-changed' && path === null) ||
    (kind === 'access-changed' && (before === 'computed' || after === 'computed'))
  );
}
