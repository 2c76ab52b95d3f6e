import type { Field, Value } from '../../examples/example.ts';
import { childrenOf } from '../../examples/tree.ts';
import type { Snippet } from '../../model/language.ts';
import { gather } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { Property } from '../../model/property.ts';

/** Where a generated example names a property. */
export interface Key {
  start: number;
  end: number;
  /** From one of the symbol's inputs down to the property. */
  path: Property[];
}

const text = String.raw`"(?:[^"\\\n]|\\.)*"`;
const name = String.raw`(?:${text}|(?<!\w)[\p{L}\d_$-]+)`;
/** Strings match too, so that nothing within them does. */
const scanning = (key: string) => new RegExp(String.raw`(${key})|${text}|[{}()[\]]`, 'gu');

const assignment = scanning(`${name}(?=:(?!=)| *=(?!>))`);
const scanners = new Map([
  ['hcl', scanning(`${name}(?= +[={])`)],
  ['java', scanning(String.raw`(?<=\.)\w+(?=\((?!\)))`)],
  // A key stands alone where a variable of its name is its value.
  ['typescript', scanning(String.raw`${name}(?=:)|(?<=[{,]\s+)\w+(?=,|\s*\})`)],
  ['yaml', /(?<=^[ -]*)([^\s:#-][^\s:]*)(?=:(?: |$))/gm],
]);

/** A field, or the example itself, with the keys that have been looked for in it. */
interface Place {
  path: Property[];
  fields: Field[];
  below?: Map<string, Place>;
}

/**
 * Finds the keys in the finished code, where their nesting says which field each is. That keeps
 * links out of every language's layout, which counts characters. A field has one `path` in all.
 */
export function keyFinder(fields: Field[]): (snippet: Snippet) => Key[] {
  const top: Place = { path: [], fields };
  return ({ code, syntax }) => {
    const scanner = scanners.get(syntax) ?? assignment;
    const open: { level: number; place: Place }[] = [];
    const keys: Key[] = [];
    const topKeys = new Map<Place, Key>();
    let level = 0;
    for (let match; (match = scanner.exec(code));) {
      const { 0: token, 1: key, index } = match;
      if (syntax === 'yaml') level = index - code.lastIndexOf('\n', index);
      else if (!key) level += steps.get(token) ?? 0;
      while ((open.at(-1)?.level ?? -Infinity) >= level + Number(!key)) open.pop();
      if (!key) continue;
      const parent = open.at(-1)?.place;
      const place = placesIn(parent ?? top).get(looseName(key));
      if (!place) continue;
      open.push({ level, place });
      const found = { start: index, end: index + key.length, path: place.path };
      // What comes before the inputs, such as a variable's `type`, can have an input's name.
      if (parent) keys.push(found);
      else topKeys.set(place, found);
    }
    return [...topKeys.values(), ...keys].sort((left, right) => left.start - right.start);
  };
}

const steps = new Map(Object.entries({ '{': 1, '(': 1, '[': 1, '}': -1, ')': -1, ']': -1 }));

/** By their loose names. */
function placesIn(parent: Place): Map<string, Place> {
  if (parent.below) return parent.below;
  const below = new Map<string, Place>();
  for (const { property, value } of parent.fields) {
    const place = { path: [...parent.path, property], fields: fieldsIn(value) };
    if (property.csharpName) below.set(looseName(property.csharpName), place);
    below.set(looseName(property.name), place);
  }
  return (parent.below = below);
}

function fieldsIn(value: Value): Field[] {
  return value.kind === 'object' ? value.fields : gather(childrenOf(value), fieldsIn);
}
