import { definitionOf } from '../../model/lookup.ts';
import type { TypeRef } from '../../model/types.ts';
import { childrenOf, isNull, type Value } from '../../values/tree.ts';
import { when, type Place, type Touch } from './place.ts';

/** Whether a path that reads into a property no longer leads anywhere. */
export function misreadOf({ mention, release, value, type }: Place): Touch {
  const follow = (step: Value, holder: TypeRef): Touch => {
    const [next] = childrenOf(step);
    // What becomes of the value at the end of the path is not followed.
    if (!next || holder.kind === 'union' || holder.kind === 'external') return 'may';
    if (holder.kind === 'array') {
      if (step.kind !== 'list') return 'yes';
      // A set has no indexes, but it takes splats and loops.
      return holder.set ? 'may' : afterStep(next, holder.element);
    }
    if (holder.kind === 'map') return afterStep(next, holder.element);
    if (holder.kind === 'primitive') return holder.name === 'any' ? 'may' : 'yes';
    const named = definitionOf(release, holder);
    return named ? when(named.kind === 'enum' || step.kind === 'list') : 'may';
  };
  const afterStep = (step: Value, holder: TypeRef) =>
    step.kind === 'hole' && holder.kind === 'named' ? 'no' : follow(step, holder);
  if (!value || !type || isNull(value)) return 'no';
  return mention.role === 'holds' ? 'may' : follow(value, type);
}
