import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import { patchedIn } from './mention.ts';
import { propertiesIn } from './shape.ts';
import { unwritten } from './stored.ts';
import { fieldOf, fromJson, type Value } from './tree.ts';

/** A value laid over its defaults, map by map. A null stays, and so deletes the default. */
export function overDefaults(
  release: Release,
  value: Value,
  properties: Iterable<Property>,
): Value {
  const lay = (upper: Value, own: Iterable<Property>, above: Property[]): Value => {
    if (upper.kind !== 'object') return upper;
    const fields = new Map(upper.fields);
    for (const property of own) {
      const { name, type, default: preset } = property;
      const given = fields.get(name);
      const inner = propertiesIn(release, type)?.values();
      if (!given && preset !== undefined) fields.set(name, fromJson(preset, unwritten));
      // Types can contain themselves.
      else if (inner && (given || !above.includes(property))) {
        const start: Value = given ?? { ...upper, line: patchedIn, fields: new Map() };
        const field = lay(start, inner, [...above, property]);
        if (given || (field.kind === 'object' && field.fields.size > 0)) fields.set(name, field);
      }
    }
    return { ...upper, fields };
  };
  return lay(value, properties, []);
}

/** Helm does not check a subchart that is switched off, so its values count as not written. */
export function withoutIdleSubcharts(
  release: Release,
  root: Value,
  properties: Iterable<Property>,
): Value {
  const prune = (holder: Value, own: Iterable<Property>): Value => {
    if (holder.kind !== 'object') return holder;
    const fields = new Map(holder.fields);
    for (const { name, type, switches } of own) {
      const field = fields.get(name);
      if (!field) continue;
      // The first condition that is set decides. Without one, any tag that is on does.
      const [condition] = switches?.conditions.flatMap((path) => flagAt(holder, path)) ?? [];
      const tags = switches?.tags.flatMap((tag) => flagAt(root, ['tags', tag])) ?? [];
      const isOn = condition ?? (tags.length === 0 || tags.includes(true));
      const inner = propertiesIn(release, type)?.values() ?? [];
      fields.set(name, isOn ? prune(field, inner) : { ...field, line: unwritten });
    }
    return { ...holder, fields };
  };
  return prune(root, properties);
}

function flagAt(holder: Value, path: string[]): boolean | [] {
  const flag = path.reduce<Value | undefined>((at, name) => at && fieldOf(at, name), holder);
  return flag?.kind === 'scalar' && typeof flag.value === 'boolean' ? flag.value : [];
}
