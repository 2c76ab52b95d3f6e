import { indexOf, isAnonymous } from '../model/lookup.ts';
import { compareNames } from '../model/order.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef } from '../model/types.ts';

/** A type in no language's spelling, such as `list<string>`. */
export function typeText(release: Release, type: TypeRef, { qualified = false } = {}): string {
  const textOf = (inner: TypeRef) => typeText(release, inner, { qualified });
  switch (type.kind) {
    case 'primitive':
    case 'unresolved':
      return type.name;
    case 'array':
      return `${type.set ? 'set' : 'list'}<${textOf(type.element)}>`;
    case 'map':
      return `map<${textOf(type.element)}>`;
    case 'union':
      return type.members.map(textOf).sort(compareNames).join(' | ');
    case 'named': {
      const named = indexOf(release).types.get(type.token);
      if (named && isAnonymous(named)) return 'object';
      return named && !qualified ? named.name : type.token;
    }
    default:
      return type.token;
  }
}
