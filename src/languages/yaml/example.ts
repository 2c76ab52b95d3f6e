import { dump } from 'js-yaml';
import type { Example, Field, Value } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { JsonValue } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { upperFirst } from '../../model/text.ts';
import { wordSet } from '../shared/identifiers.ts';
import {
  Prerequisites,
  variableNamer,
  type Dependency,
  type Setting,
} from '../shared/prerequisites.ts';
import { shortToken } from './names.ts';

type YamlEntry = [key: string, value: JsonValue];

const reserved = wordSet('pulumi');

/** A whole `Pulumi.yaml`. */
export function pulumiExample(release: Release, example: Example): Snippet {
  const { symbol } = example;
  const nameVariable = variableNamer(reserved);
  const result = nameVariable(example.name);
  const needs = new Prerequisites(release, example, nameVariable);

  function nodeOf(value: Value): JsonValue {
    switch (value.kind) {
      case 'scalar':
      case 'json':
        return escapeAll(value.value);
      case 'enum':
        return escapeAll(value.enumMember.value);
      case 'list':
        return value.items.map(nodeOf);
      case 'map':
        return Object.fromEntries(value.entries.map(([key, item]) => [escape(key), nodeOf(item)]));
      case 'object':
        return Object.fromEntries(entriesOf(value.fields, escape));
      case 'asset':
      case 'archive':
        return { [`fn::file${upperFirst(value.kind)}`]: escape(value.path) };
      default:
        return `\${${needs.variables.get(value)}}`;
    }
  }

  function entriesOf(fields: Field[], keyOf: (name: string) => string): YamlEntry[] {
    return fields.map(({ property, value }) => [keyOf(property.name), nodeOf(value)]);
  }

  function resourceOf({ variable, target, id, fields }: Dependency): YamlEntry {
    const type = target.kind === 'external' ? target.token : shortToken(release, target);
    if (id !== undefined) return [variable, { type, get: { id: escape(id) } }];
    // Unlike the keys of an object, a resource's own are not interpolated.
    return [variable, { type, ...section('properties', entriesOf(fields, String)) }];
  }

  const resources = needs.dependencies.map(resourceOf);
  const variables: YamlEntry[] = [];
  if (symbol.kind === 'function') {
    const given = section('arguments', entriesOf(example.fields, escape));
    variables.push([result, { 'fn::invoke': { function: shortToken(release, symbol), ...given } }]);
  } else {
    resources.push(resourceOf({ variable: result, target: symbol, fields: example.fields }));
  }
  const project = {
    name: 'example',
    runtime: 'yaml',
    ...section('config', needs.settings.map(declarationOf)),
    ...section('resources', resources),
    ...section('variables', variables),
  };
  const yaml = dump(project, { lineWidth: -1, noRefs: true });
  return { syntax: 'yaml', code: yaml.replace(/\n$/, '') };
}

function section(key: string, entries: YamlEntry[]): Record<string, JsonValue> {
  return entries.length > 0 ? { [key]: Object.fromEntries(entries) } : {};
}

/** A project's configuration has no type for numbers other than integers. */
function declarationOf({ variable, type }: Setting): YamlEntry {
  if (type === 'object') return [variable, { type }];
  return [variable, { type: type === 'number' ? 'integer' : type, secret: true }];
}

/** Pulumi YAML reads `${` as the start of a reference, and `$$` as one dollar sign. */
function escape(text: string): string {
  return text.replace(/\$(?=[${])/g, '$&$&');
}

function escapeAll(value: JsonValue): JsonValue {
  if (typeof value === 'string') return escape(value);
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(escapeAll);
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [escape(key), escapeAll(entry)]),
  );
}
