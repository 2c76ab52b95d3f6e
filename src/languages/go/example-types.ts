import { definitionOf, indexOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { ExternalRef, NamedType, PrimitiveName, TypeRef } from '../../model/types.ts';
import { externalMember } from '../shared/members.ts';
import { exported } from './exported.ts';
import { memberName } from './names.ts';
import { externalImportPath, importAlias, importPath } from './packages.ts';
import type { Scope } from './scope.ts';
import { primitiveOf, goTypes } from './types.ts';

/**
 * What a place takes. `input` is a `pulumi.Input`. `bare` is a Go value whose parts may be inputs
 * again, as the schema's `plain` gives. `plain` is Go values all the way down.
 */
export type Form = 'input' | 'bare' | 'plain';

/** The form of a place within a struct or Go collection of the given form. */
export function formWithin(outer: Form, type: TypeRef): Form {
  if (outer === 'plain') return outer;
  return type.plain ? 'bare' : 'input';
}

/** A union whose members are all one named type is that type, as a class and its dictionary are. */
export function collapsed(type: TypeRef): TypeRef {
  if (type.kind !== 'union') return type;
  const tokens = new Set(type.members.map((member) => member.kind === 'named' && member.token));
  return tokens.size === 1 && !tokens.has(false) ? (type.members[0] ?? type) : type;
}

/** Writes types as a program outside the SDK has to, importing their packages. */
export class ProgramTypes {
  private readonly release: Release;
  private readonly scope: Scope;

  constructor(release: Release, scope: Scope) {
    this.release = release;
    this.scope = scope;
  }

  packageOf({ module }: { module: string }): string {
    return this.scope.import(importPath(this.release, module), importAlias(this.release, module));
  }

  nameOf(member: ApiSymbol | NamedType): string {
    return `${this.packageOf(member)}.${memberName(this.release, member)}`;
  }

  external(type: ExternalRef): { alias: string; name: string } {
    const { provider, module, name } = externalMember(type);
    const preferred = (module || provider).replace(/[-/]/g, '').toLowerCase();
    const alias = this.scope.import(externalImportPath(type, module), preferred);
    return { alias, name: exported(name) };
  }

  /** The type of a slice's or map's literal. */
  collection(type: Extract<TypeRef, { element: TypeRef }>, form: Form): string {
    if (form === 'input') return this.stem(type);
    const element = this.declared(collapsed(type.element), formWithin(form, type.element));
    return (type.kind === 'array' ? '[]' : 'map[string]') + element;
  }

  private declared(type: TypeRef, form: Form): string {
    if (form === 'input') return `${this.stem(type)}Input`;
    if (type.kind === 'array' || type.kind === 'map') return this.collection(type, form);
    const name = this.memberOf(type);
    if (!name) return goTypes[primitiveOf(this.release, type)];
    const target = type.kind === 'external' ? type.target : type.kind;
    if (target === 'resource') return `*${name}`;
    return form === 'bare' && definitionOf(this.release, type)?.kind !== 'enum'
      ? `${name}Args`
      : name;
  }

  /** What `Input`, `Array` and `Map` are appended to. */
  private stem(type: TypeRef): string {
    if (type.kind === 'array') return `${this.stem(collapsed(type.element))}Array`;
    if (type.kind === 'map') return `${this.stem(collapsed(type.element))}Map`;
    return this.memberOf(type) ?? wrapperOf(primitiveOf(this.release, type));
  }

  private memberOf(type: TypeRef): string | undefined {
    if (type.kind === 'external') {
      const { alias, name } = this.external(type);
      return `${alias}.${name}`;
    }
    const member =
      type.kind === 'resource'
        ? indexOf(this.release).resources.get(type.token)
        : definitionOf(this.release, type);
    return member && this.nameOf(member);
  }
}

/** `pulumi.String`. That of `any` has no name, which gives `pulumi.Array` and `pulumi.Input`. */
export function wrapperOf(primitive: PrimitiveName): string {
  const name = goTypes[primitive];
  if (name === 'any') return 'pulumi.';
  return name.startsWith('pulumi.') ? name : `pulumi.${upperFirst(name)}`;
}
