import { conditionsIn, namesIn } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import type { Pair } from '../../model/pair.ts';
import { escapedName } from '../../values/cel/self.ts';
import { envelope } from '../../model/kubernetes.ts';
import type { Spot } from '../spot.ts';

/** The spot for what lies within a value that has these constraints. */
export function inside(spot: Spot, constraints: Pair<Constraints | undefined>): Spot {
  if (!constraints[0] && !constraints[1]) return spot;
  return { ...spot, around: [...(spot.around ?? []), { constraints, depth: spot.steps.length }] };
}

/** Whether the older schema kept any value under a field's name, although it did not declare it. */
export function wasKept({ around = [], steps, subject }: Spot, openFields: string[]): boolean {
  if (subject.kind === 'resource' && steps.length === 2 && openFields.includes(steps[0] ?? ''))
    return true;
  return around.some(({ constraints: [old], depth }) => {
    if (old?.embeddedResource && envelope.includes(steps[depth] ?? '')) return true;
    return old?.freeForm === true && depth === steps.length - 1;
  });
}

/** The CEL rules that may read a field: its own, and those further out that name it. */
export function rulesOn({ around = [], steps }: Spot): string[] {
  const name = escapedName(steps.at(-1) ?? '');
  return around.flatMap(({ constraints: [, now], depth }) =>
    (now?.rules ?? [])
      .map(({ rule }) => rule)
      .filter((rule) => depth === steps.length || rule.match(/\w+/g)?.includes(name)),
  );
}

/** Whether a keyword of an enclosing value may turn on a field's being set, or on its value. */
export function isTested({ around = [], steps }: Spot): boolean {
  return around.some(({ constraints: [, now = {}], depth }) => {
    const [, ...combined] = conditionsIn(now);
    const name = steps.at(-1) ?? '';
    const isHolder = depth === steps.length - 1;
    return (
      namesIn(now).includes(name) ||
      (isHolder && (now.maxProperties !== undefined || now.listKeys?.includes(name) === true)) ||
      now.values !== undefined ||
      combined.some((it) => (it.values ?? it.maxProperties ?? it.minProperties) !== undefined)
    );
  });
}

export function mattersToRules(spot: Spot): boolean {
  return isTested(spot) || rulesOn(spot).length > 0;
}

/** Whether the object that holds a field must have a number of keys. */
export function isCounted({ around = [], steps }: Spot): boolean {
  return around.some(
    ({ constraints, depth }) => depth === steps.length - 1 && constraints[1]?.minProperties,
  );
}
