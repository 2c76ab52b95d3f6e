import { coreTypeName } from '../../model/core-types.ts';
import { howKnown, isProved } from '../../model/knowledge.ts';
import { indexOf, positionsOf } from '../../model/lookup.ts';
import { distinct } from '../../model/maps.ts';
import type { Release } from '../../model/release.ts';
import type { Resource } from '../../model/symbol.ts';
import type { NamedType, PrimitiveName, TypeRef, UnionRef } from '../../model/types.ts';
import type { PropertySite, Side, Spelling, TypeText } from '../spelling.ts';
import { externalMember, type ExternalMember } from './members.ts';
import { formAtSite, formOnSide, type TypeForm } from './type-usage.ts';

/** What goes before and after a type to build another one from it. */
type Brackets = [open: string, close: string];

/** What an SDK has to go on when it decides how to write a union. */
interface UnionFacts {
  side: Side;
  size: number;
  /** The primitive beneath the union's enum, when it has one among its members. */
  enumBase?: PrimitiveName;
  fallback?: PrimitiveName;
}

interface Enumeration {
  brackets: Brackets;
  separator: string;
}

interface CollectionFacts {
  side: Side;
  elementIsUnion: boolean;
  set?: boolean;
}

/** How one language writes types. */
export interface TypeGrammar {
  primitives: Record<PrimitiveName, string>;
  array(facts: CollectionFacts): Brackets;
  map(facts: CollectionFacts): Brackets;
  /** For a list with a type for each position. */
  tuple?: Enumeration;
  /** A union's notation, or the primitive that the SDK reduces it to. */
  union(facts: UnionFacts): Enumeration | PrimitiveName;
  named(type: NamedType, form: TypeForm): string;
  resource(resource: Resource): string;
  external(member: ExternalMember): string;
}

export const barUnion: Enumeration = { brackets: ['', ''], separator: ' | ' };

/** For a language that has no notation of its own for unions. */
export const orUnion: Enumeration = { brackets: ['', ''], separator: ' or ' };

/** For an SDK whose class for unions takes two members. */
export function pairUnion(name: string): TypeGrammar['union'] {
  return ({ side, size, enumBase }) => {
    if (side === 'output' && enumBase) return enumBase;
    return size === 2 ? { brackets: [`${name}<`, '>'], separator: ', ' } : 'any';
  };
}

export interface TypeSpelling extends Pick<Spelling, 'type' | 'typeName'> {
  /** The type as it can stand in code: without links, and with nothing appended. */
  typeCode(type: TypeRef, site: PropertySite): string;
}

export function typeSpelling(release: Release, grammar: TypeGrammar): TypeSpelling {
  return {
    type: (type, site) => mergePlainPieces(new TypeWriter(release, grammar, site).write(type)),
    typeCode: (type, site) => plainText(new TypeWriter(release, grammar, site).spell(type)),
    typeName: (type, side) => grammar.named(type, formOnSide(release, type, side)),
  };
}

export function plainText(type: TypeText): string {
  return type.map((piece) => piece.text).join('');
}

class TypeWriter {
  /** Members of unions that the SDK reduces. They follow the type, so that they can be links. */
  private readonly hidden: TypeText[] = [];
  /** Code must name one type, where a description can say that it is one of two. */
  private isDescribing = false;
  private readonly release: Release;
  private readonly grammar: TypeGrammar;
  private readonly site: PropertySite;

  constructor(release: Release, grammar: TypeGrammar, site: PropertySite) {
    this.release = release;
    this.grammar = grammar;
    this.site = site;
  }

  write(type: TypeRef): TypeText {
    this.isDescribing = true;
    const text = this.spell(type);
    if (this.hidden.length === 0) return text;
    return [...text, ...enclose([' (', ')'], join(distinct(this.hidden), ' | '))];
  }

  spell(type: TypeRef): TypeText {
    const { release, grammar, site } = this;
    switch (type.kind) {
      case 'primitive':
        return this.spellPrimitive(type.name);
      case 'array': {
        const positions = positionsOf(type);
        if (!grammar.tuple || !positions) return this.spellCollection('array', type);
        const members = positions.map((member) => this.spell(member));
        return enclose(grammar.tuple.brackets, join(members, grammar.tuple.separator));
      }
      case 'map':
        return this.spellCollection('map', type);
      case 'union':
        return this.spellUnion(type);
      case 'named': {
        const named = indexOf(release).types.get(type.token);
        if (!named) return [{ text: type.token }];
        if (named.kind === 'object' && named.anonymous) {
          const { coreType } = named;
          return [coreType ? { text: coreTypeName(coreType), ref: type } : { text: 'object' }];
        }
        return [{ text: grammar.named(named, formAtSite(release, named, site)), ref: type }];
      }
      case 'resource': {
        const resource = indexOf(release).resources.get(type.token);
        return [resource ? { text: grammar.resource(resource), ref: type } : { text: type.token }];
      }
      case 'external':
        return [{ text: grammar.external(externalMember(type)), ref: type }];
      case 'unresolved':
        return [{ text: type.fallback ? grammar.primitives[type.fallback] : type.name }];
    }
  }

  private spellPrimitive(name: PrimitiveName): TypeText {
    const { owner } = this.site;
    const member = typeof owner === 'object' && 'kind' in owner ? owner : undefined;
    // Docs that name no type do not say that anything will do.
    if (name === 'any' && howKnown('properties', this.release, member) === 'docs') {
      return [{ text: 'unknown' }];
    }
    const mayBeInteger =
      name === 'number' && this.isDescribing && !isProved('integer', this.release);
    const names: PrimitiveName[] = mayBeInteger ? ['integer', name] : [name];
    const spellings = names.map((it) => [{ text: this.grammar.primitives[it] }]);
    return join(mayBeInteger ? distinct(spellings) : spellings, orUnion.separator);
  }

  private spellCollection(
    kind: 'array' | 'map',
    { element, set }: { element: TypeRef; set?: boolean },
  ): TypeText {
    const inner = this.spell(element);
    const elementIsUnion =
      element.kind !== 'array' &&
      element.kind !== 'map' &&
      inner.some(({ text }) => text.includes(barUnion.separator) || text === orUnion.separator);
    const brackets = this.grammar[kind]({ side: this.site.side, elementIsUnion, set });
    // `[]int or float64` would read as a list or a number.
    const isLoose = element.kind === 'primitive' && elementIsUnion && brackets[1] === '';
    return enclose(brackets, isLoose ? enclose(['(', ')'], inner) : inner);
  }

  private spellUnion(union: UnionRef): TypeText {
    // Two types of one name in different modules both stay, as their references differ.
    const members = distinct(union.members.map((member) => this.spell(member)));
    if (members.length === 1) return members.flat();
    const enumBase = enumBaseOf(this.release, union);
    const { side } = this.site;
    const { fallback } = union;
    const notation = this.grammar.union({ side, size: members.length, enumBase, fallback });
    if (typeof notation !== 'string') {
      return enclose(notation.brackets, join(members, notation.separator));
    }
    const text = this.grammar.primitives[notation];
    // `string (Mode)` says all that `string (string | Mode)` does.
    const isRepeat = (member: TypeText) =>
      notation === enumBase && !member[0]?.ref && plainText(member) === text;
    this.hidden.push(...members.filter((member) => !isRepeat(member)));
    return [{ text }];
  }
}

/** The primitive beneath the enum that is among a union's members. */
export function enumBaseOf(release: Release, union: UnionRef): PrimitiveName | undefined {
  const { types } = indexOf(release);
  return union.members
    .map((member) => (member.kind === 'named' ? types.get(member.token) : undefined))
    .find((type) => type?.kind === 'enum')?.base;
}

function enclose([open, close]: Brackets, inner: TypeText): TypeText {
  return [{ text: open }, ...inner, { text: close }];
}

function join(members: TypeText[], separator: string): TypeText {
  return members.flatMap((member, index) => (index ? [{ text: separator }, ...member] : member));
}

function mergePlainPieces(pieces: TypeText): TypeText {
  const merged: TypeText = [];
  for (const piece of pieces) {
    const last = merged.at(-1);
    if (last && !last.ref && !piece.ref) last.text += piece.text;
    else if (piece.text) merged.push(piece);
  }
  return merged;
}
