import { InputError } from '../../../model/problem.ts';
import { inOrder } from '../../../model/order.ts';
import { providerToken } from '../../../model/pulumi.ts';
import type { Release } from '../../../model/release.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import { definitionsOf } from '../definitions.ts';
import type { Mapping } from '../documents/mapping.ts';
import { asText } from '../documents/values.ts';
import { readFunction } from './functions.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { readPulumiPackage, versionOf } from './languages.ts';
import { readNamedType } from './named-types.ts';
import { readProperties } from './properties.ts';
import { readProvider, readResource } from './resources.ts';
import { identifierFor, type Scope } from './tokens.ts';

export function readRelease(schema: Mapping): Release {
  const meta = schema.mapping('meta');
  const config = schema.mapping('config');
  for (const spec of [schema, meta, config]) warnOfMisspeltKeys(spec);
  const hint = 'Key each definition by its token, as in package:module:Name.';
  const definitions = (section: string) => new Map(definitionsOf(schema, section, hint));
  const scope: Scope = {
    name: nameOf(schema),
    version: versionOf(schema),
    identify: identifierFor(meta),
    types: definitions('types'),
    resources: definitions('resources'),
    functions: definitions('functions'),
  };
  return {
    name: scope.name,
    version: scope.version,
    ecosystem: 'pulumi',
    format: 'pulumi-schema',
    displayName: schema.text('displayName'),
    description: schema.text('description'),
    publisher: schema.text('publisher'),
    license: schema.text('license'),
    homepage: schema.text('homepage'),
    repository: schema.text('repository'),
    attribution: schema.text('attribution'),
    // Despite its name, `defaults` lists the required variables.
    configuration: readProperties(config, scope, 'variables', 'defaults'),
    ...inOrder(
      readSymbols(schema, scope),
      Array.from(scope.types, ([token, spec]) => readNamedType(token, spec, scope)),
    ),
    pulumi: readPulumiPackage(schema),
  };
}

function nameOf(schema: Mapping): string {
  const name = asText(schema.raw.name)?.trim();
  if (name) return name;
  throw new InputError(
    schema.problem(
      'The schema has no name.',
      'Set `name` to the first part of its tokens.',
      'name',
    ),
  );
}

function readSymbols(schema: Mapping, scope: Scope): ApiSymbol[] {
  const resources = [readProvider(schema.mapping('provider'), scope)];
  for (const [token, spec] of scope.resources) {
    if (token !== providerToken(scope.name)) resources.push(readResource(token, spec, scope));
    else spec.warn('This token is reserved, so it is left out.', 'Define it under `provider`.');
  }
  const methods = new Set(resources.flatMap(({ methods }) => methods.map(({ token }) => token)));
  const functions = [...scope.functions]
    .filter(([token]) => !methods.has(token))
    .map(([token, spec]) => readFunction(token, spec, scope));
  return [...resources, ...functions];
}
