import type { SymbolList } from '../../model/change-kinds.ts';
import { withoutElementNotes } from '../../model/kubernetes.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import { isAny, type ObjectType, type TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { filterNouns } from '../lists.ts';
import { isSame, match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { replacedBy } from '../successors/likeness.ts';
import { outlineText } from '../type-text.ts';
import { asInput, asOutput, breaking, compatible, tightened, type Verdict } from '../verdict.ts';
import { asBlockMembers } from './block-syntax.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { factRules } from './property-facts.ts';
import { likelySuccessors } from '../successors/in-list.ts';
import { compareRequired, hasOverrides, isFilledIn, judgeFilter } from './required.ts';
import { isTested, wasKept } from './surroundings.ts';
import { compareTypeRefs } from './type-expressions.ts';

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
  const { derivedPaths } = comparison.ecosystemAt(parent).changes;
  const isOwn = ({ name }: Property) => !derivedPaths.includes([...parent.steps, name].join('.'));
  const newList = parent.block === 'tolerated' ? asBlockMembers(lists) : lists[1];
  const { pairs, removed, added } = match(lists[0], newList, ({ name }) => name);
  const successors = likelySuccessors(comparison.releases, [lists[0], newList]);
  for (const property of removed.filter(isOwn)) {
    const spot = spotOf(parent, [property, property]);
    reportRemoved(comparison, spot, property, successors.get(property));
  }
  for (const property of added.filter(isOwn))
    reportAdded(comparison, spotOf(parent, [property, property]), property);
  for (const pair of pairs) {
    if (hasOverrides(owners) || !isPlainlyUnchanged(pair))
      compareProperty(comparison, spotOf(parent, pair), pair, owners);
  }
}

function reportRemoved(
  comparison: Comparison,
  spot: Spot,
  property: Property,
  successor: string[] | undefined,
): void {
  const [release] = comparison.releases;
  const { changes, values } = comparison.ecosystemAt(spot);
  const isDropped = values.dropsUnknownAttributes && spot.steps.length > 1;
  const harm = spot.sides.input
    ? 'Removed, so code can no longer set it.'
    : 'Removed, so code that reads it fails.';
  const event = successor && replacedBy(successor);
  const reason = isDropped
    ? `${event ?? 'Removed.'} A value for it is dropped in silence.`
    : (event ?? harm);
  const type = outlineText(release, property.type);
  const replaced = { ...spot, replacement: successor };
  comparison.report(replaced, 'property-removed', [type, null], breaking(reason), 'presence');
  const members = spot.sides.output ? changes.outputsBelow(release, property.type) : [];
  if (members.length > 0)
    compareProperties(comparison, { ...spot, sides: asOutput }, [members, []]);
}

function reportAdded(comparison: Comparison, spot: Spot, property: Property): void {
  const [, release] = comparison.releases;
  const verdict = clashOf(comparison, spot, property) ?? judgeAdded(comparison, spot, property);
  const isAsked = !spot.isInNew && (property.required || property.requiredWithDefault);
  const judged: Verdict = { ...verdict, ...(isAsked && { direction: 'tighter' }) };
  const type = outlineText(release, property.type);
  comparison.report(spot, 'property-added', [null, type], judged, 'presence');
  const { outputsBelow } = comparison.ecosystemAt(spot).changes;
  const members = spot.sides.output ? outputsBelow(release, property.type) : [];
  if (members.length > 0)
    compareProperties(comparison, { ...spot, sides: asOutput, isInNew: true }, [[], members]);
}

function judgeAdded(comparison: Comparison, spot: Spot, property: Property): Verdict {
  const isRequired = property.required && !isFilledIn(comparison, spot, property);
  if (!spot.sides.input || (spot.list === 'outputs' && !isRequired))
    return judgeFilter(spot, property) ?? compatible('A new output.');
  const noun = (spot.list && filterNouns[spot.list]) ?? 'input';
  return isRequired
    ? breaking(`A new required ${noun}, which existing code does not set.`)
    : compatible(`A new optional ${noun}.`);
}

function compareProperty(
  comparison: Comparison,
  spot: Spot,
  pair: Pair<Property>,
  owners?: Pair<ObjectType>,
): void {
  if (comparison.isStructural && spot.steps.length === 1 && isApiVersion(pair[1])) return;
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
