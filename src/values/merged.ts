import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import { patchedIn } from './mention.ts';
import { propertiesIn } from './shape.ts';
import { unwritten } from './stored.ts';
import { fromJson, type Value } from './tree.ts';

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
    // Helm does not check a subchart that is turned off, and the model does not say which map is one.
    const enabled = above.length > 0 ? fields.get('enabled') : undefined;
    const isOff = enabled?.kind === 'scalar' && enabled.value === false;
    return { ...upper, fields, line: isOff ? unwritten : upper.line };
  };
  return lay(value, properties, []);
}
