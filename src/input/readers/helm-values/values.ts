import type { JsonValue, Property } from '../../../model/property.ts';
import type { ObjectType, TypeRef } from '../../../model/types.ts';
import { isMap, isScalar, parseDocument, type YAMLMap } from 'yaml';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { isRecord } from '../documents/values.ts';
import { defined } from '../kubernetes/literals.ts';

const any: TypeRef = { kind: 'primitive', name: 'any' };

/** Users choose the keys of these maps, whatever the defaults hold. */
const freeForm = /(annotations|labels|nodeSelector)$/i;

/** The keys of a values file, with the object types below them. */
export function readValues(file: SourceFile): { inputs: Property[]; types: ObjectType[] } {
  const text = file.text();
  const document = parseDocument(text, { version: '1.1', uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    const hint = 'Correct the YAML.';
    throw new InputError([{ file: file.label, message: error.message, hint }]);
  }
  const types = new Map<string, ObjectType>();

  function propertiesOf(values: object, node: unknown, path: string[]): Property[] {
    return Object.entries(values as Record<string, JsonValue>).map(([name, value]) => {
      const pair = isMap(node) ? pairOf(node, name) : undefined;
      const start = isScalar(pair?.key) ? pair.key.range?.[0] : undefined;
      const hasKeys = isRecord(value) && Object.keys(value).length > 0 && !freeForm.test(name);
      return defined<Property>({
        name,
        type: hasKeys ? declare(value, pair?.value, [...path, name]) : typeOf(value),
        required: false,
        description: start === undefined ? undefined : descriptionAbove(text, start),
        default: hasKeys ? undefined : value,
      });
    });
  }

  function declare(values: object, node: unknown, path: string[]): TypeRef {
    const properties = propertiesOf(values, node, path);
    const name = path.join('.');
    let token = `values#${name}`;
    // A key may hold a dot, so two places can have one path.
    while (types.has(token)) token += '~';
    types.set(token, { kind: 'object', token, name, module: '', anonymous: true, properties });
    return { kind: 'named', token };
  }

  const values: unknown = document.toJS();
  const inputs = isRecord(values) ? propertiesOf(values, document.contents, []) : [];
  return { inputs, types: [...types.values()] };
}

function pairOf(map: YAMLMap, name: string) {
  return map.items.findLast(({ key }) => isScalar(key) && String(key.value) === name);
}

function typeOf(value: JsonValue): TypeRef {
  if (Array.isArray(value)) return { kind: 'array', element: any };
  if (typeof value === 'string') return { kind: 'primitive', name: 'string' };
  if (typeof value === 'boolean') return { kind: 'primitive', name: 'boolean' };
  if (typeof value === 'number') return { kind: 'primitive', name: 'number' };
  return value === null ? any : { kind: 'map', element: any };
}

/** The `# -- text` comment of helm-docs, directly above the key at `start`. */
function descriptionAbove(text: string, start: number): string | undefined {
  const lines: string[] = [];
  for (let end = text.lastIndexOf('\n', start); end > 0;) {
    const from = text.lastIndexOf('\n', end - 1);
    const line = text.slice(from + 1, end).trim();
    if (!line.startsWith('#')) break;
    const first = /^#\s*--\s+(?:\(\w+\)\s*)?(.*)/.exec(line);
    if (first) return [first[1], ...lines].join('\n').trim() || undefined;
    if (!/^#\s*@/.test(line)) lines.unshift(line.replace(/^#+ ?/, ''));
    end = from;
  }
  return undefined;
}
