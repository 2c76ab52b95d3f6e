import type { Field, Value } from '../../examples/example.ts';
import { childrenOf } from '../../examples/tree.ts';
import type { Snippet } from '../../model/language.ts';
import { memoize } from '../../model/maps.ts';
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
const name = String.raw`(?:${text}|[\p{L}\d_$-]+)`;
/** Strings match too, so that nothing within them does. */
const scanning = (key: string) => new RegExp(String.raw`(${key})|${text}|\w+|[{}()[\]]`, 'gu');

const assignment = scanning(`${name}(?=:(?!=)| *=(?!>))`);
const scanners = new Map([
  ['hcl', scanning(`${name}(?= +[={])`)],
  ['java', scanning(String.raw`(?<=\.)\w+(?=\((?!\)))`)],
  // A key stands alone where a variable of its name is its value.
  ['typescript', scanning(String.raw`${name}(?=:)|(?<=[{,]\s+)\w+(?=,|\s*\})`)],
  ['yaml', /(?<=^[ -]*)([^\s:#-][^\s:]*)(?=:(?: |$))/gm],
]);

/**
 * Finds the keys in the finished code, where their nesting says which field each is. That keeps
 * links out of every language's layout, which counts characters.
 */
export function keysIn({ code, syntax }: Snippet, fields: Field[]): Key[] {
  const open: { level: number; path: Property[]; fields: Field[] }[] = [];
  const keys: Key[] = [];
  const topKeys = new Map<Property, Key>();
  let level = 0;
  for (const { 0: token, 1: key, index } of code.matchAll(scanners.get(syntax) ?? assignment)) {
    if (syntax === 'yaml') level = index - code.lastIndexOf('\n', index);
    else if (!key) level += Number('{(['.includes(token)) - Number('})]'.includes(token));
    while ((open.at(-1)?.level ?? -Infinity) >= level + Number(!key)) open.pop();
    if (!key) continue;
    const parent = open.at(-1);
    const field = byName(parent?.fields ?? fields).get(looseName(key));
    if (!field) continue;
    const path = [...(parent?.path ?? []), field.property];
    open.push({ level, path, fields: fieldsIn(field.value) });
    const found = { start: index, end: index + key.length, path };
    // What comes before the inputs, such as a variable's `type`, can have an input's name.
    if (parent) keys.push(found);
    else topKeys.set(field.property, found);
  }
  return [...topKeys.values(), ...keys].sort((left, right) => left.start - right.start);
}

const fieldsIn = memoize((value: Value): Field[] =>
  value.kind === 'object' ? value.fields : childrenOf(value).flatMap(fieldsIn),
);

const byName = memoize(
  (fields: Field[]) =>
    new Map(
      fields.flatMap((field) => {
        const { name, csharpName = name } = field.property;
        return [csharpName, name].map((spelled) => [looseName(spelled), field] as const);
      }),
    ),
);
