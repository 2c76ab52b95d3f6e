import { ecosystemOf } from '../../ecosystems/index.ts';
import { indexOf } from '../../model/lookup.ts';
import type { Property, Scalar } from '../../model/property.ts';
import type { PrimitiveName, TypeRef } from '../../model/types.ts';
import { childrenOf, fieldOf, type Value } from '../../values/tree.ts';
import { fails, failsRule } from './conditions.ts';
import { isNull, when, worstOf, type Place, type Touch } from './place.ts';

/** Whether the newer release refuses what is written, by its form, its type or anything within. */
export function misfitOf(place: Place): Touch {
  const { value, now, type } = place;
  if (!value || !type) return 'no';
  return now ? misfitOfField(place, value, now) : misfit(place, value, type);
}

function misfitOfField(place: Place, value: Value, { type, block, takesBlocks }: Property): Touch {
  const isBlocks = value.kind === 'list' && value.isBlocks === true;
  if (place.mention.form === 'hcl' && !takesBlocks && isBlocks !== (block === true)) return 'yes';
  if (!block && !takesBlocks) return misfit(place, value, type);
  // Blocks look the same however many there may be.
  const blocks = value.kind === 'list' ? value.items : [value];
  if (type.kind === 'array') return misfit(place, { kind: 'list', line: 0, items: blocks }, type);
  const isTooMany = type.kind === 'named' && blocks.length > 1;
  return isTooMany ? 'yes' : worstOf(blocks.map((it) => misfit(place, it, type)));
}

function misfit(place: Place, value: Value, type: TypeRef): Touch {
  if (isNull(value)) return 'no';
  const { constraints } = type;
  const touch = misfitOfShape(place, value, type);
  if (touch === 'yes' || !constraints) return touch;
  const item = { release: place.release, value, shape: type };
  const rules = constraints.rules?.map(({ rule }) => failsRule(item, rule)) ?? [];
  return worstOf([touch, fails(item, constraints), ...rules]);
}

function misfitOfShape(place: Place, value: Value, type: TypeRef): Touch {
  if (type.kind === 'primitive' && (type.name === 'any' || type.name === 'json')) return 'no';
  if (value.kind === 'hole') return 'may';
  if (type.kind === 'union') {
    const touches = type.members.map((member) => misfit(place, value, member));
    return touches.includes('no') ? 'no' : touches.includes('may') ? 'may' : 'yes';
  }
  if (type.kind === 'primitive')
    return when(value.kind !== 'scalar' || !isOfType(place, value.value, type.name));
  if ('element' in type) {
    if (value.kind !== (type.kind === 'map' ? 'object' : 'list')) return 'yes';
    return worstOf(childrenOf(value).map((item) => misfit(place, item, type.element)));
  }
  const named = type.kind === 'named' && indexOf(place.release).types.get(type.token);
  if (!named) return 'may';
  if (named.kind === 'enum')
    return when(value.kind !== 'scalar' || !named.members.some((it) => it.value === value.value));
  if (value.kind !== 'object') return 'yes';
  const declared = new Set(named.properties.map(({ name }) => name));
  const isClosed = !type.constraints?.freeForm && !type.constraints?.embeddedResource;
  if (isClosed && [...value.fields.keys()].some((name) => !declared.has(name))) return 'yes';
  return worstOf(
    named.properties.map((property) => {
      const field = fieldOf(value, property.name);
      if (field) return misfitOfField(place, field, property);
      return when(property.required && !property.readOnly && property.default === undefined);
    }),
  );
}

function isOfType({ release }: Place, value: Scalar | null, name: PrimitiveName): boolean {
  return ecosystemOf(release).values.accepts(value, name);
}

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
    const named = holder.kind === 'named' && indexOf(release).types.get(holder.token);
    return named ? when(named.kind === 'enum' || step.kind === 'list') : 'may';
  };
  const afterStep = (step: Value, holder: TypeRef) =>
    step.kind === 'hole' && holder.kind === 'named' ? 'no' : follow(step, holder);
  if (!value || !type || isNull(value)) return 'no';
  return mention.role === 'holds' ? 'may' : follow(value, type);
}
