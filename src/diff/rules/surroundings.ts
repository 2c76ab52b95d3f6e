import { conditionsIn, namesIn } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import { escapedName } from '../../examples/rules/cel-values.ts';
import type { Pair, Spot } from '../spot.ts';

const envelope = ['apiVersion', 'kind', 'metadata'];

/** The spot for what lies within a value that has these constraints. */
export function inside(spot: Spot, constraints: Pair<Constraints | undefined>): Spot {
  if (!constraints[0] && !constraints[1]) return spot;
  return { ...spot, around: [...(spot.around ?? []), { constraints, depth: spot.steps.length }] };
}

/** Whether the older schema kept any value under a field's name, although it did not declare it. */
export function wasKept({ around = [], steps, subject }: Spot): boolean {
  if (subject.kind === 'resource' && steps.length === 2 && steps[0] === 'metadata') return true;
  return around.some(({ constraints: [old], depth }) => {
    if (old?.embeddedResource && envelope.includes(steps[depth] ?? '')) return true;
    return old?.freeForm === true && depth === steps.length - 1;
  });
}

/** Whether a condition on an enclosing value may turn on a field's being set, or on its value. */
export function isWatched({ around = [], steps }: Spot, by: 'rules' | 'schema' | 'any'): boolean {
  const name = steps.at(-1) ?? '';
  return around.some(({ constraints: [, now = {}], depth }) => {
    const isInRule = now.rules?.some(({ rule }) => rule.match(/\w+/g)?.includes(escapedName(name)));
    const isCounted = conditionsIn(now).some(
      (it) =>
        it.values !== undefined ||
        (it === now
          ? it.maxProperties !== undefined && depth >= steps.length - 1
          : (it.maxProperties ?? it.minProperties) !== undefined),
    );
    const isInSchema = isCounted || [...namesIn(now), ...(now.listKeys ?? [])].includes(name);
    return (by !== 'schema' && isInRule === true) || (by !== 'rules' && isInSchema);
  });
}

/** Whether the object that holds a field must have a number of keys. */
export function isCounted({ around = [], steps }: Spot): boolean {
  return around.some(({ constraints, depth }) => depth === steps.length - 1 && constraints[1]?.minProperties);
}
