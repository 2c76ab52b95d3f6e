import { objectTypesIn, propertiesOfType } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import type { Verdict } from '../verdict.ts';

/** Adds how a Terraform reference to a value changes with its nesting, where it does. */
export function withReference(
  comparison: Comparison,
  spot: Spot,
  types: Pair<TypeRef>,
  verdict: Verdict,
): Verdict {
  const { steps, sides, isReadBack } = spot;
  const name = steps.at(-1);
  const isReferred =
    comparison.ecosystemAt(spot).changes.harmOfNesting && (sides.output || isReadBack);
  if (!name || !isReferred || verdict.severity !== 'breaking') return verdict;
  const [older, newer] = both(types, (type, when) =>
    objectTypesIn(comparison.releases[when], type)
      .flatMap(propertiesOfType)
      .map((it) => it.name),
  );
  const member = older.find((it) => newer.includes(it));
  if (member === undefined && older.length + newer.length > 0) return verdict;
  const [before, after] = both(types, (type) => itemOf(name, type) + (member ? `.${member}` : ''));
  if (before === after) return verdict;
  const reason = `${verdict.reason} A reference such as \`${before}\` becomes \`${after}\`.`;
  return { ...verdict, reason };
}

function itemOf(reference: string, type: TypeRef): string {
  if (type.kind === 'map') return itemOf(`${reference}["key"]`, type.element);
  if (type.kind !== 'array') return reference;
  return itemOf(`${type.set ? `tolist(${reference})` : reference}[0]`, type.element);
}
