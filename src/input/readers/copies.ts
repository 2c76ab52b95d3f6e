// What a file declares is `remembered`, so linking and overlays work on copies of it.
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import type { EnumType } from '../../model/types.ts';

export function copyOfProperties(properties: Property[]): Property[] {
  return properties.map((property) => ({ ...property }));
}

export function copyOfSymbol<Declared extends ApiSymbol>(symbol: Declared): Declared {
  const copy: ApiSymbol = withOwnProperties(symbol);
  if (copy.kind !== 'function') {
    copy.state &&= copyOfProperties(copy.state);
    copy.methods = copy.methods.map(withOwnProperties);
  }
  return copy as Declared;
}

export function copyOfEnum(type: EnumType): EnumType {
  return { ...type, members: type.members.map((member) => ({ ...member })) };
}

function withOwnProperties<Owner extends Pick<Method, 'inputs' | 'outputs'>>(owner: Owner): Owner {
  const { inputs, outputs } = owner;
  return { ...owner, inputs: copyOfProperties(inputs), outputs: copyOfProperties(outputs) };
}
