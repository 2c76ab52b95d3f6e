import { both, type Pair } from '../../model/pair.ts';
import { isAny, type TypeRef, type UnionRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { overviewSpot, type Spot } from '../spot.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';
import { propertiesOfType, definitionOf } from '../../model/lookup.ts';

export function compareUnionDetails(
  comparison: Comparison,
  spot: Spot,
  unions: Pair<UnionRef>,
): void {
  const fallbacks = both(unions, ({ fallback }) => fallback);
  if (comparison.isOneFormat && comparison.differ(spot, fallbacks)) {
    const reason = 'Languages without unions now use another type.';
    comparison.report(spot, 'type-changed', fallbacks, breaking(reason));
  }
  const discriminators = both(unions, ({ discriminator }) => discriminator?.property);
  if (comparison.differ(spot, discriminators, 'discriminator')) {
    const reason = 'The property that tells the alternatives apart changed.';
    comparison.report(spot, 'type-changed', discriminators, breaking(reason));
    return;
  }
  const tags = both(unions, ({ discriminator }) => discriminator?.mapping ?? []);
  const { pairs } = match(
    ...tags,
    ({ value, token }) => `${value} ${token}`,
    ({ token }) => token,
  );
  const verdict = breaking('The value that selects an alternative changed.');
  for (const [before, after] of pairs)
    comparison.reportIfChanged(spot, 'type-changed', [before.value, after.value], verdict);
}

/** Reported on the overview, where the findings of all references become one. */
export function compareProviderVersions(
  comparison: Comparison,
  [before, after]: Pair<TypeRef>,
): void {
  if (before.kind !== 'external' || after.kind !== 'external') return;
  if (before.provider !== after.provider || comparison.isStructural) return;
  const majors = both([before, after], ({ version = '' }) => /^v?(\d+)/.exec(version)?.[1]);
  if (majors.includes(undefined) || majors[0] === majors[1]) return;
  const spot = overviewSpot(comparison.releases[1]);
  const reason = `Now uses another major version of \`${after.provider}\`, so programs that exchange its resources or types must move too.`;
  const versions = both(majors, (major) => `${after.provider} v${major}`);
  const verdict: Verdict = { ...breaking(reason), detail: 'referencedProvider' };
  comparison.report(spot, 'metadata-changed', versions, verdict);
}

export function comparePlain(comparison: Comparison, spot: Spot, types: Pair<TypeRef>): void {
  const plain = both(types, (type) => type.plain || undefined);
  if (plain[0] === plain[1]) return;
  // An SDK shows it for a resource's inputs only, and not where they take anything.
  const isClear = spot.takesDefaults === true && !types.some(isAny);
  if (!isClear && !comparison.isOneFormat) return;
  const verdict = !spot.sides.input
    ? compatible('Whether it is plain changed, which matters for inputs only.')
    : plain[1]
      ? breaking('Now takes a plain value only, so an output can no longer be passed.')
      : breaking('No longer plain, which changes its type in Go and other typed SDKs.');
  const names = both(plain, (isPlain) => (isPlain ? 'plain value' : 'value or output'));
  comparison.report(spot, 'type-changed', names, { ...verdict, detail: 'plain' });
}

/**
 * In a CRD, an object that declares no keys has them all pruned, although its type reads as a map
 * of anything. This says which way a change from or to such an object goes.
 */
export function openingOf(
  comparison: Comparison,
  spot: Spot,
  types: Pair<TypeRef>,
): 'wider' | 'narrower' | undefined {
  if (!types.every(({ kind }) => kind === 'map' || kind === 'named')) return undefined;
  if (types.every(isUndeclared) || spot.wasUnpruned) return undefined;
  const isInKind = comparison.membersAt(spot).some((member) => member && 'kubernetes' in member);
  if (!isInKind || !comparison.knows('pruning', spot)) return undefined;
  const [wasEmpty, isEmpty] = both(types, (it) => isUndeclared(it) && !it.constraints?.freeForm);
  if (isEmpty) return 'narrower';
  if (!wasEmpty) return undefined;
  const members = propertiesOfType(definitionOf(comparison.releases[1], types[1]));
  const asksMore = members.some((member) => member.required || member.default !== undefined);
  return asksMore || types[0].constraints?.embeddedResource ? 'narrower' : 'wider';
}

function isUndeclared(type: TypeRef): boolean {
  return type.kind === 'map' && isAny(type.element) && !type.element.constraints;
}
