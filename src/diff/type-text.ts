import { howKnown } from '../model/knowledge.ts';
import { indexOf, isAnonymous, namedTypesIn, positionsOf } from '../model/lookup.ts';
import { compareNames } from '../model/order.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef } from '../model/types.ts';

/** A type's text, with the members of an object that comes or goes with its property. */
export function outlineText(release: Release, type: TypeRef): string {
  const [object] = namedTypesIn(release, type).filter(isAnonymous);
  const names = object?.kind === 'object' ? object.properties.map(({ name }) => name) : [];
  const text = typeText(release, type);
  if (names.length === 0) return text;
  return text.replace('object', () => `object { ${names.sort(compareNames).join(', ')} }`);
}

/** A type in no language's spelling, such as `list<string>`. */
export function typeText(release: Release, type: TypeRef, { qualified = false } = {}): string {
  const textOf = (inner: TypeRef) => typeText(release, inner, { qualified });
  const positions = positionsOf(type);
  if (positions) return `tuple<${positions.map(textOf).join(', ')}>`;
  switch (type.kind) {
    case 'primitive':
      // Hand-written docs that name no type do not say that anything will do.
      return type.name === 'any' && howKnown('symbols', release) === 'docs' ? 'unknown' : type.name;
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
