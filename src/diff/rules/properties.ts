import type { SymbolList } from '../../model/change-kinds.ts';
import { withoutElementNotes } from '../../model/kubernetes.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { ObjectType, TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { filterNouns } from '../lists.ts';
import { isSame, match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { outlineText } from '../type-text.ts';
import { asInput, asOutput, breaking, compatible, tightened, type Verdict } from '../verdict.ts';
import { asBlockMembers } from './block-syntax.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { judgeGoPointer } from './go-types.ts';
import { factRules } from './property-facts.ts';
import { likelySuccessors, replacedBy } from './successors.ts';
import { isTested, wasKept } from './surroundings.ts';
import { compareTypeRefs } from './type-expressions.ts';
import { isAny } from './type-keys.ts';

export function compareList(
  comparison: Comparison,
  spot: Spot,
  list: SymbolList,
  lists: Pair<Property[]>,
  sides = list === 'outputs' ? asOutput : asInput,
): void {
  const takesDefaults = list === 'inputs' && spot.holder === 'resource';
  compareProperties(comparison, { ...spot, list, sides, takesDefaults }, lists);
}

export function compareProperties(
  comparison: Comparison,
  parent: Spot,
  lists: Pair<Property[]>,
  owners?: Pair<ObjectType>,
): void {
  const [oldRelease, newRelease] = comparison.releases;
  const { derivedPaths, outputsBelow } = comparison.ecosystemAt(parent).changes;
  const isDerived = ({ steps }: Spot) => derivedPaths.includes(steps.join('.'));
  const newList = parent.block === 'tolerated' ? asBlockMembers(lists) : lists[1];
  const { pairs, removed, added } = match(lists[0], newList, ({ name }) => name);
  const successors = likelySuccessors(comparison.releases, [lists[0], newList]);
  for (const property of removed) {
    const spot = spotOf(parent, [property, property]);
    if (isDerived(spot)) continue;
    const successor = successors.get(property);
    const verdict = breaking(
      successor !== undefined
        ? replacedBy(successor)
        : spot.sides.input
          ? 'Removed, so code can no longer set it.'
          : 'Removed, so code that reads it fails.',
    );
    if (comparison.ecosystemAt(spot).values.dropsUnknownAttributes && parent.steps.length > 0)
      verdict.reason = `${successor ? replacedBy(successor) : 'Removed.'} A value for it is dropped in silence.`;
    const type = outlineText(oldRelease, property.type);
    const replaced = { ...spot, replacement: successor };
    comparison.report(replaced, 'property-removed', [type, null], verdict, 'presence');
    const members = spot.sides.output ? outputsBelow(oldRelease, property.type) : [];
    if (members.length > 0)
      compareProperties(comparison, { ...spot, sides: asOutput }, [members, []]);
  }
  for (const property of added) {
    const spot = spotOf(parent, [property, property]);
    if (isDerived(spot)) continue;
    const isRequired = property.required && !isFilledIn(comparison, spot, property);
    const noun = (spot.list && filterNouns[spot.list]) ?? 'input';
    const verdict =
      !spot.sides.input || (spot.list === 'outputs' && !isRequired)
        ? (judgeFilter(spot, property) ?? compatible('A new output.'))
        : isRequired
          ? breaking(`A new required ${noun}, which existing code does not set.`)
          : compatible(`A new optional ${noun}.`);
    const type = outlineText(newRelease, property.type);
    const clash = clashOf(comparison, spot, property);
    const isAsked = !spot.isInNew && (property.required || property.requiredWithDefault);
    const judged: Verdict = { ...(clash ?? verdict), ...(isAsked && { direction: 'tighter' }) };
    comparison.report(spot, 'property-added', [null, type], judged, 'presence');
    const members = spot.sides.output ? outputsBelow(newRelease, property.type) : [];
    if (members.length > 0)
      compareProperties(comparison, { ...spot, sides: asOutput, isInNew: true }, [[], members]);
  }
  for (const pair of pairs) {
    if (!hasOverrides(owners) && isPlainlyUnchanged(pair)) continue;
    const spot = spotOf(parent, pair);
    if (comparison.isStructural && spot.steps.length === 1 && isApiVersion(pair[1])) continue;
    const isSetting = spot.holder === 'configuration';
    if (!isSetting || comparison.knows('settingDetail')) {
      const types =
        pair[0].required === pair[1].required
          ? both(pair, ({ type }) => type)
          : both(pair, withoutImpliedMinimum);
      compareTypeRefs(comparison, spot, types, pair);
    }
    compareRequired(comparison, spot, pair, owners);
    for (const rule of factRules) rule(comparison, spot, pair);
    compareDeprecation(
      comparison,
      spot,
      pair,
      isSetting && 'settingDetail',
      !spot.sides.input && 'outputDeprecation',
      spot.holder === 'call' && spot.sides.input && 'argumentDetail',
    );
    const ownWords = ({ description }: Property) => ({
      description: withoutElementNotes(description),
    });
    const described = comparison.knows('schemaDetail', spot) ? pair : both(pair, ownWords);
    compareDescription(comparison, spot, described);
  }
}

/** Why a new field breaks old values, although they need not set it. */
function clashOf(comparison: Comparison, spot: Spot, property: Property): Verdict | undefined {
  const { type, required } = property;
  if (!spot.sides.input || required) return undefined;
  if (isFilledIn(comparison, spot, property) && isTested(spot)) {
    return tightened(spot.sides, 'A new field whose default counts in a condition');
  }
  const takesAll = isAny(type) && isSame(type.constraints, { freeForm: true, nullable: true });
  return wasKept(spot, comparison.ecosystemAt(spot).changes.openFields) && !takesAll
    ? tightened(spot.sides, 'A new field where any value was kept')
    : undefined;
}

/** A minimum of one is how Terraform requires a block, which is reported instead. */
function withoutImpliedMinimum({ type, block }: Property): TypeRef {
  if (!block) return type;
  const limits = Object.entries(type.constraints ?? {});
  const rest = limits.filter(([key, limit]) => !key.startsWith('min') || limit !== 1);
  return { ...type, constraints: Object.fromEntries(rest) };
}

/** Most properties are primitives that stay as they are, and one look spares them every rule. */
function isPlainlyUnchanged([before, after]: Pair<Property>): boolean {
  const agrees = <Item extends object>(left: Item, right: Item, except?: string) =>
    Object.keys(left).length === Object.keys(right).length &&
    (Object.keys(left) as (keyof Item)[]).every(
      (key) => key === except || left[key] === right[key],
    );
  return (
    before.type.kind === 'primitive' &&
    agrees(before.type, after.type) &&
    agrees(before, after, 'type')
  );
}

function hasOverrides(owners?: Pair<ObjectType>): boolean {
  return owners?.some(({ typescriptRequired }) => typescriptRequired) ?? false;
}

function spotOf(parent: Spot, [before, after]: Pair<Property>): Spot {
  const sides = before.readOnly || after.readOnly ? asOutput : parent.sides;
  // A block has no flags, so each of its members that becomes settable is judged by its own.
  const inherits = parent.access && !(parent.block === 'kept' && before.readOnly);
  const access = inherits ? 'inherited' : !before.readOnly !== !after.readOnly && 'changed';
  const isReadBack = parent.isReadBack && !before.writeOnly;
  const form = after.block ? 'kept' : after.takesBlocks ? 'tolerated' : undefined;
  const block = before.block ? form : undefined;
  return { ...parent, sides, access, isReadBack, block, steps: [...parent.steps, after.name] };
}

function isApiVersion({ name, constant, type }: Property): boolean {
  return name === 'apiVersion' && constant !== undefined && !type.constraints;
}

function isFilledIn(comparison: Comparison, spot: Spot, property: Property): boolean {
  return comparison.ecosystemAt(spot).values.fillsDefaults && property.default !== undefined;
}

const filledIn = compatible('Now required, but its default fills it in.');

function compareRequired(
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
  if (!owners || !seesOverrides) return;
  for (const side of ['input', 'output'] as const) {
    const [before, after] = both(
      pair,
      ({ name, required }, when) =>
        owners[when].typescriptRequired?.[`${side}s`]?.includes(name) ?? required,
    );
    if (before === after || !sides[side]) continue;
    const only = { input: side === 'input', output: side === 'output' };
    const { severity, reason } = judgeRequired(only, after);
    const limited = `${reason.slice(0, -1)} (in TypeScript).`;
    const verdict: Verdict = { severity, reason: limited, detail: 'typescriptOnly' };
    comparison.report(spot, 'required-changed', [before, after], verdict);
  }
}

/** For a property that is new or newly required, in a type that is otherwise only read. */
function judgeFilter({ sides, isFilter }: Spot, { required }: Property): Verdict | undefined {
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
