import {
  bareResult,
  formsOf,
  hasResult,
  type Call,
} from '../../../../src/languages/shared/signatures.ts';
import { typescriptSpelling } from '../../../../src/languages/typescript/index.ts';
import {
  importAlias,
  modulePath,
  packageName,
} from '../../../../src/languages/typescript/names.ts';
import { indexOf } from '../../../../src/model/lookup.ts';
import type { Property } from '../../../../src/model/property.ts';
import type { Release } from '../../../../src/model/release.ts';
import type { ProviderFunction, Resource } from '../../../../src/model/symbol.ts';
import type { TypeRef } from '../../../../src/model/types.ts';

const primitives = {
  string: ['string', '"a"'],
  integer: ['number', '1'],
  number: ['number', '1.5'],
  boolean: ['boolean', 'true'],
  any: ['any', '[{ a: 1 }]'],
  json: ['any', '[{ a: 1 }]'],
  asset: ['pulumi.asset.Asset | pulumi.asset.Archive', 'new pulumi.asset.StringAsset("a")'],
  archive: ['pulumi.asset.Archive', 'new pulumi.asset.FileArchive("a")'],
} as const;

/** Round 0 passes only what is required. The others pass all, and go through the alternatives. */
const rounds = [0, 1, 2];
const options = '{ version: "1.0.0" }';

/** A program that calls everything by our names for it, and reads each result as its type. */
export function typescriptCalls(release: Release): string {
  const spelling = typescriptSpelling(release);
  const alias = importAlias(release.name);
  const namedOf = (type: TypeRef) =>
    type.kind === 'named' ? indexOf(release).types.get(type.token) : undefined;

  function valueOf(type: TypeRef, round: number): string {
    if (type.kind === 'primitive') return primitives[type.name][1];
    if (type.kind === 'array') return `[${valueOf(type.element, round)}]`;
    if (type.kind === 'map') return `{ key: ${valueOf(type.element, round)} }`;
    if (type.kind === 'union')
      return valueOf(type.members[round % type.members.length] ?? type, round);
    const named = namedOf(type);
    if (named?.kind !== 'enum') return objectOf(named?.properties ?? [], round);
    const member = named.members[round % named.members.length] ?? { value: '' };
    const path = [alias, modulePath(release, named.module), spelling.typeName(named, 'input')];
    return [...path, spelling.enumMemberName(named, member)].filter(Boolean).join('.');
  }

  function objectOf(properties: Property[], round: number): string {
    const given = properties.filter(({ required }) => required || round > 0);
    return `{ ${given.map(({ name, type }) => `${name}: ${valueOf(type, round)}`).join(', ')} }`;
  }

  function typeOf(type: TypeRef): string {
    if (type.kind === 'primitive') return primitives[type.name][0];
    if (type.kind === 'array') return `(${typeOf(type.element)})[]`;
    if (type.kind === 'map') return `Record<string, ${typeOf(type.element)}>`;
    if (type.kind === 'union') return type.members.map(typeOf).join(' | ');
    const named = namedOf(type);
    if (named?.kind !== 'object') return 'string';
    return `{ ${named.properties.map((it) => `${it.name}${it.required ? '' : '?'}: ${typeOf(it.type)}`).join('; ')} }`;
  }

  const read = (expression: string, { type, required }: Pick<Property, 'type' | 'required'>) =>
    `take<${typeOf(type)}${required ? '' : ' | undefined'}>(${expression});`;

  function argumentsOf({ inputs, positional }: Call, round: number): string[] {
    if (!positional) return inputs.length > 0 ? [objectOf(inputs, round)] : [];
    return inputs.map(({ type, required }) =>
      required || round > 0 ? valueOf(type, round) : 'undefined',
    );
  }

  function resultReads(
    call: Call,
    expression: string,
    isPlain: boolean,
    bare = call.returns,
  ): string[] {
    if (!hasResult(call)) return [`${expression};`];
    const result = `${isPlain ? 'awaited' : 'resolved'}(${expression})`;
    if (bare) return [read(result, { type: bare, required: call.outputs[0]?.required ?? true })];
    return call.outputs.map((output) => read(`${result}.${output.name}`, output));
  }

  function functionCalls(entry: ProviderFunction, round: number): string[] {
    return formsOf(entry).flatMap((form) => {
      const name = spelling.qualifiedName(entry) + (form === 'output' ? 'Output' : '');
      const call = `${name}(${[...argumentsOf(entry, round), options].join(', ')})`;
      return resultReads(entry, call, form === 'plain');
    });
  }

  function resourceCalls(resource: Resource, round: number): string[] {
    const name = spelling.qualifiedName(resource);
    const made = `new ${name}("a", ${objectOf(resource.inputs, round)}, ${options})`;
    const { state } = resource;
    const filters = state?.length ? `${objectOf(state, round)}, ` : '';
    const lifts = release.pulumi?.nodejs.liftSingleValueMethodReturns;
    return [
      `{ const it = ${made};`,
      ...(state ? [`${name}.get("a", "id", ${filters}${options});`] : []),
      ...resource.outputs.map((output) => read(`resolved(it.${output.name})`, output)),
      ...resource.methods.flatMap((method) => {
        const call = `it.${spelling.methodName(method)}(${argumentsOf(method, round).join(', ')})`;
        return resultReads(method, call, method.plainResult ?? false, bareResult(method, lifts));
      }),
      '}',
    ];
  }

  return [
    'import * as pulumi from "@pulumi/pulumi";',
    `import * as ${alias} from "${packageName(release)}";`,
    'declare function take<T>(value: T): void;',
    'declare function awaited<T>(promise: Promise<T>): T;',
    'declare function resolved<T>(output: { get(): T }): T;',
    ...release.symbols.flatMap((symbol) =>
      rounds.flatMap((round) =>
        symbol.kind === 'function' ? functionCalls(symbol, round) : resourceCalls(symbol, round),
      ),
    ),
  ].join('\n');
}
