import { knownAs } from '../../../model/knowledge.ts';
import { inOrder } from '../../../model/order.ts';
import type { Release } from '../../../model/release.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { ObjectType } from '../../../model/types.ts';
import { definitionsOf } from '../definitions.ts';
import type { Mapping } from '../documents/mapping.ts';
import type { ProviderAddress } from './address.ts';
import { readFunction } from './functions.ts';
import { Position } from './position.ts';
import { readIdentity, readResource } from './resources.ts';

/** One name can be in several sections, so an address starts with the keyword of its block. */
export const sections: { key: string; kind: Resource['kind']; prefix: string }[] = [
  { key: 'resource_schemas', kind: 'resource', prefix: '' },
  { key: 'data_source_schemas', kind: 'dataSource', prefix: 'data.' },
  { key: 'ephemeral_resource_schemas', kind: 'ephemeralResource', prefix: 'ephemeral.' },
  { key: 'action_schemas', kind: 'action', prefix: 'action.' },
  { key: 'list_resource_schemas', kind: 'listResource', prefix: 'list.' },
  { key: 'state_store_schemas', kind: 'stateStore', prefix: 'state_store.' },
];

export function readRelease({ name, source }: ProviderAddress, schema: Mapping): Release {
  const hint = 'Export the schema again with `terraform providers schema -json`.';
  const definitions = (section: string) => definitionsOf(schema, section, hint);
  const types = new Map<string, ObjectType>();
  const positionOf = (token: string) => new Position(token, types);

  const provider = readResource(
    { kind: 'provider', name: 'Provider' },
    schema.mapping('provider'),
    positionOf(`provider.${name}`),
  );
  const resources = sections.flatMap(({ key, kind, prefix }) =>
    definitions(key).map(([type, spec]) =>
      readResource({ kind, name: type }, spec, positionOf(prefix + type)),
    ),
  );
  const functions = definitions('functions').map(([entry, spec]) =>
    readFunction(entry, spec, positionOf(`provider::${name}::${entry}`)),
  );

  const byToken = new Map(resources.map((resource) => [resource.token, resource]));
  for (const [token, spec] of definitions('resource_identity_schemas')) {
    const resource = byToken.get(token);
    if (resource) resource.identity = readIdentity(spec, positionOf(token));
    else spec.warn('No resource has this name.', 'Its identity is left out until one does.');
  }

  return {
    name,
    ecosystem: 'terraform',
    format: 'terraform',
    known: knownAs('unknown', ['integer', 'default', 'constraints', 'providerReplace']),
    description: provider.description,
    configuration: [],
    ...inOrder([provider, ...resources, ...functions], [...types.values()]),
    terraform: { source },
  };
}
