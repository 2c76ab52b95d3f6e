// How `kubectl` reads a file, be that a provider's sample or a user's own.
import { fieldOf, fromJson, itemsOf, textAt, type Value } from '../../../values/tree.ts';
import type { Dialect } from '../../../values/yaml.ts';
import { asBoolean } from './literals.ts';

/** YAML 1.1, in which a file mode is octal and `yes` is true. */
export const kubectlDialect: Dialect = (text, line, isQuoted) => {
  if (isQuoted) return undefined;
  const value = /^0[0-7]+$/.test(text) ? Number.parseInt(text, 8) : asBoolean(text);
  return value === undefined ? undefined : { kind: 'scalar', line, value };
};

/** An object, or those in a list. The items of a typed list need not say their kind. */
export function objectsIn(value: Value): Value[] {
  if (value.kind !== 'object') return itemsOf(value).flatMap(objectsIn);
  const [apiVersion, items] = [fieldOf(value, 'apiVersion'), fieldOf(value, 'items')];
  const itemKind = /^(.*)List$/.exec(textAt(value, 'kind') ?? '')?.[1];
  if (itemKind === undefined || items?.kind !== 'list') return [value];
  return items.items.flatMap((item) => {
    if (!itemKind || !apiVersion || item.kind !== 'object') return objectsIn(item);
    const implied = Object.entries({ apiVersion, kind: fromJson(itemKind, item.line) });
    return objectsIn({ ...item, fields: new Map([...implied, ...item.fields]) });
  });
}
