import { isResource, reachableTypes, typeRefsOf } from '../../src/model/lookup.ts';
import type { Property } from '../../src/model/property.ts';
import type { Release } from '../../src/model/release.ts';
import type { ApiSymbol, Method } from '../../src/model/symbol.ts';
import type { NamedType, TypeRef } from '../../src/model/types.ts';

export interface Agreement {
  /** How many of each the schema has, and so how many were compared. */
  counts: Record<'resources' | 'functions' | 'types' | 'properties' | 'required', number>;
  disagreements: string[];
}

/** Compares an SDK's model with its schema's, on everything that the SDK does not call unknown. */
export function compareWithSchema(sdk: Release, schema: Release): Agreement {
  const counts = { resources: 0, functions: 0, types: 0, properties: 0, required: 0 };
  const disagreements: string[] = [];
  const unknown = new Set(Object.keys(sdk.known ?? {}));

  function same(place: string, fact: string, found: unknown, expected: unknown): void {
    const [left, right] = [JSON.stringify(found), JSON.stringify(expected)];
    if (left !== right)
      disagreements.push(`${place}: ${fact} is ${left}, the schema says ${right}`);
  }

  function pair<Item>(
    found: Item[],
    expected: Item[],
    placeOf: (item: Item) => string,
    compare: (found: Item, expected: Item, place: string) => void,
  ): void {
    const unmatched = new Map(found.map((item) => [placeOf(item), item]));
    for (const item of expected) {
      const place = placeOf(item);
      const match = unmatched.get(place);
      unmatched.delete(place);
      if (match) compare(match, item, place);
      else disagreements.push(`${place}: missing from the SDK`);
    }
    for (const place of unmatched.keys()) disagreements.push(`${place}: not in the schema`);
  }

  function spell(type: TypeRef, isOutput: boolean): string {
    switch (type.kind) {
      case 'primitive':
        if (type.name === 'integer' && unknown.has('integer')) return 'number';
        return type.name === 'json' && unknown.has('json') ? 'any' : type.name;
      case 'array':
      case 'map':
        return `${type.kind}<${spell(type.element, isOutput)}>`;
      case 'union':
        return [...new Set(type.members.map((it) => spell(it, isOutput)))].sort().join(' | ');
      case 'unresolved':
        return `unresolved ${type.name}`;
      case 'external':
        // An SDK gives another package's class name, and not its token.
        return `${type.provider} ${type.token.split(':').at(-1)?.toLowerCase() ?? ''}`;
      default:
        return type.token;
    }
  }

  function compareProperties(
    owner: string,
    found: Property[],
    expected: Property[],
    site: 'input' | 'output' | 'state' | 'nested' | 'call' | 'result' | 'configuration',
  ): void {
    const isOutput = ['output', 'nested', 'result'].includes(site);
    const hidesSecrets = !['input', 'output'].includes(site) && unknown.has('nestedSecret');
    // Defaults are applied to what a program passes in, so only there does an SDK hold them.
    const hasDefaults = ['input', 'configuration'].includes(site);
    pair(
      found,
      expected,
      ({ name }) => `${owner} ${name}`,
      (left, right, place) => {
        counts.properties++;
        if (right.required) counts.required++;
        const type = spell(right.type, isOutput);
        if (!(isOutput && unknown.has('outputUnion') && type.includes(' | '))) {
          same(place, 'type', spell(left.type, isOutput), type);
        }
        same(place, 'required', left.required, right.required);
        same(place, 'deprecated', left.deprecation !== undefined, right.deprecation !== undefined);
        if (!hidesSecrets) same(place, 'secret', left.secret ?? false, right.secret ?? false);
        if (hasDefaults || left.default !== undefined || left.environment) {
          same(place, 'default', left.default, right.default);
          same(place, 'environment', left.environment, right.environment);
        }
        if (site === 'input' || left.constant !== undefined) {
          same(place, 'constant', left.constant, right.constant);
        }
        if (site === 'output') {
          same(place, 'replace', left.replaceOnChange === 'sdk', right.replaceOnChange === 'sdk');
        }
      },
    );
  }

  function compareCalls(found: Method, expected: Method, place: string): void {
    compareProperties(`${place} input`, found.inputs, expected.inputs, 'call');
    compareProperties(`${place} output`, found.outputs, expected.outputs, 'result');
    const [left, right] = [found, expected].map(({ returns }) => returns && spell(returns, true));
    same(place, 'result', left, right);
  }

  function compareSymbols(found: ApiSymbol, expected: ApiSymbol, place: string): void {
    counts[isResource(expected) ? 'resources' : 'functions']++;
    same(place, 'module', found.module, expected.module);
    same(place, 'deprecated', found.deprecation !== undefined, expected.deprecation !== undefined);
    if (!isResource(found) || !isResource(expected)) return compareCalls(found, expected, place);
    compareProperties(`${place} input`, found.inputs, expected.inputs, 'input');
    compareProperties(`${place} output`, found.outputs, expected.outputs, 'output');
    compareProperties(`${place} state`, found.state ?? [], expected.state ?? [], 'state');
    same(place, 'aliases', found.aliases.toSorted(), expected.aliases.toSorted());
    pair(found.methods, expected.methods, ({ token }) => `method ${token}`, compareCalls);
  }

  function compareTypes(found: NamedType, expected: NamedType, place: string): void {
    counts.types++;
    if (found.kind === 'object' && expected.kind === 'object') {
      return compareProperties(place, found.properties, expected.properties, 'nested');
    }
    const [left, right] = [found, expected].map((type) =>
      type.kind === 'enum' ? type.members.map(({ value }) => value) : type.kind,
    );
    same(place, 'values', left, right);
  }

  same('package', 'name', sdk.name, schema.name);
  compareProperties('configuration', sdk.configuration, schema.configuration, 'configuration');
  pair(sdk.symbols, schema.symbols, ({ kind, token }) => `${kind} ${token}`, compareSymbols);
  pair(sdk.types, typesToExpect(sdk, schema), ({ token }) => `type ${token}`, compareTypes);
  return { counts, disagreements };
}

/** Generators may leave out a type that nothing uses. */
function typesToExpect(sdk: Release, schema: Release): NamedType[] {
  const roots = [
    ...schema.symbols.flatMap(typeRefsOf),
    ...schema.configuration.map(({ type }) => type),
  ];
  const used = reachableTypes(schema, roots);
  const generated = new Set(sdk.types.map(({ token }) => token));
  return schema.types.filter((type) => used.has(type) || generated.has(type.token));
}
