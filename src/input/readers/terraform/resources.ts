import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { Mapping } from '../documents/mapping.ts';
import { allowsBlockSyntax } from './block-syntax.ts';
import { readDocumentation, readMembers } from './blocks.ts';
import type { Position } from './position.ts';
import { readType } from './type-expressions.ts';

/** Anything that is written as a block: a resource, a data source, the provider and so on. */
export function readResource(
  { kind, name }: Pick<Resource, 'kind' | 'name'>,
  spec: Mapping,
  position: Position,
): Resource {
  const block = spec.mapping('block');
  const members = readMembers(block, position.allowingBlocks(allowsBlockSyntax(block)));
  const mayComeFromSdk = kind === 'resource' || kind === 'dataSource';
  const stateVersion = kind === 'resource' ? Number(spec.text('version')) : 0;
  return {
    kind,
    token: position.token,
    name,
    module: '',
    ...readDocumentation(block),
    inputs: members.filter((member) => !member.readOnly && !(mayComeFromSdk && isAddedId(member))),
    outputs: members
      .filter((member) => (member.readOnly ?? member.computed) && !member.writeOnly)
      .map((member) => asOutput(member, mayComeFromSdk && isAddedId(member))),
    ...(stateVersion > 0 && { stateVersion }),
    methods: [],
    aliases: [],
  };
}

/** The plugin SDK adds an undescribed `id` that it calls optional, although nobody sets it. */
function isAddedId({ name, computed, description }: Property): boolean {
  return name === 'id' && computed === true && description === undefined;
}

/** An attribute can always be referred to, even when it holds null. */
function asOutput(member: Property, isOutputOnly: boolean): Property {
  const output = { ...member, required: true };
  delete output.readOnly;
  if (isOutputOnly) delete output.computed;
  return output;
}

export function readIdentity(spec: Mapping, position: Position): Property[] {
  const attributes = spec.mapping('attributes').entries();
  return sortedByName(
    attributes.map(([name, attribute]) => ({
      name,
      type: readType(attribute, 'type', position.below('identity').below(name)),
      required: attribute.flag('required_for_import') ?? false,
      ...readDocumentation(attribute),
    })),
  );
}
