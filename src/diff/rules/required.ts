// Whether a property must be given, or is always there.
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { ObjectType } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { asInput, breaking, compatible, type Verdict } from '../verdict.ts';
import { judgeGoPointer } from './go-types.ts';

const filledIn = compatible('Now required, but its default fills it in.');

export function compareRequired(
  comparison: Comparison,
  spot: Spot,
  pair: Pair<Property>,
  owners?: Pair<ObjectType>,
): void {
  const { sides, holder } = spot;
  if (holder === 'configuration' && !comparison.knows('requiredConfiguration')) return;
  if (holder === 'call' && sides.input && !comparison.knows('requiredArgument')) return;
  // What can no longer be set is no longer required, which needs no word of its own.
  if (spot.access && pair[1].readOnly) return;
  const declared = both(pair, (it) => it.required || it.requiredWithDefault === true);
  const isOnlyDeclared = !pair.some((it) => it.required) && declared[0] !== declared[1];
  if (isOnlyDeclared && comparison.knows('schemaDetail', spot)) {
    const verdict = declared[1] ? filledIn : compatible('No longer required.');
    comparison.report(spot, 'required-changed', declared, verdict);
  }
  if (pair[0].required === pair[1].required && !hasOverrides(owners)) return;
  const sdks = both(comparison.releases, ({ sdkLanguage }) => sdkLanguage);
  const seesOverrides = hasOverrides(owners) && holder === 'type' && !sdks.includes('python');

  // A Node SDK shows only what holds for TypeScript.
  const required = both(pair, (property) => property.required);
  if (required[0] !== required[1] && !(seesOverrides && sdks.includes('typescript'))) {
    const verdict =
      required[1] && isFilledIn(comparison, spot, pair[1])
        ? filledIn
        : (judgeFilter(spot, pair[1]) ??
          judgeGoPointer(comparison, spot, pair) ??
          judgeRequired(spot.access ? asInput : sides, required[1]));
    comparison.report(spot, 'required-changed', required, verdict);
    return;
  }
  if (owners && seesOverrides) compareOverrides(comparison, spot, pair, owners);
}

/** A type may require other properties in TypeScript than in the other SDKs. */
function compareOverrides(
  comparison: Comparison,
  spot: Spot,
  pair: Pair<Property>,
  owners: Pair<ObjectType>,
): void {
  for (const side of ['input', 'output'] as const) {
    const [before, after] = both(
      pair,
      ({ name, required }, when) =>
        owners[when].typescriptRequired?.[`${side}s`]?.includes(name) ?? required,
    );
    if (before === after || !spot.sides[side]) continue;
    const only = { input: side === 'input', output: side === 'output' };
    const { severity, reason } = judgeRequired(only, after);
    const limited = `${reason.slice(0, -1)} (in TypeScript).`;
    const verdict: Verdict = { severity, reason: limited, detail: 'typescriptOnly' };
    comparison.report(spot, 'required-changed', [before, after], verdict);
  }
}

/** For a property that is new or newly required, in a type that is otherwise only read. */
export function judgeFilter(
  { sides, isFilter }: Spot,
  { required }: Property,
): Verdict | undefined {
  if (sides.input || !isFilter || !required) return undefined;
  return breaking('Lookups that filter by this type must now set it.');
}

function judgeRequired(sides: Spot['sides'], isRequired: boolean): Verdict {
  if (isRequired) {
    return sides.input
      ? breaking('Now required, so code that leaves it out fails.')
      : compatible('Now always present.');
  }
  return sides.output
    ? breaking('May now be absent, which code that reads it does not expect.')
    : compatible('No longer required.');
}

export function isFilledIn(comparison: Comparison, spot: Spot, property: Property): boolean {
  return comparison.ecosystemAt(spot).values.fillsDefaults && property.default !== undefined;
}

export function hasOverrides(owners?: Pair<ObjectType>): boolean {
  return owners?.some(({ typescriptRequired }) => typescriptRequired) ?? false;
}
