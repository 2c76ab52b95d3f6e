import type { Example } from '../examples/example.ts';
import type { LanguageId, Snippet } from '../model/language.ts';
import type { Property } from '../model/property.ts';
import type { ApiSymbol, Method, Resource } from '../model/symbol.ts';
import type { EnumMember, EnumType, NamedType, TypeRef } from '../model/types.ts';

export type Side = 'input' | 'output';

/** Where a property is declared, which some languages let show in its name and type. */
export interface PropertySite {
  owner: ApiSymbol | Method | NamedType | 'configuration';
  side: Side;
  /** The property is a filter for looking up the owner, which C# gives types of their own. */
  state?: boolean;
}

/** A type as a language writes it. A piece with a `ref` names a type or resource to link to. */
export type TypeText = { text: string; ref?: TypeRef }[];

/** How one language writes the members of one release. Not every ecosystem has every snippet. */
export interface Spelling {
  language: LanguageId;
  /** `Peering`, `get_nodes`, `LookupService`. */
  symbolName(symbol: ApiSymbol): string;
  /** As a program would mention it: `consul.Peering`, `aws.s3.Bucket`, `consul:Peering`. */
  qualifiedName(symbol: ApiSymbol): string;
  methodName(method: Method): string;
  propertyName(property: Property, site: PropertySite): string;
  /** Without `Input` and `Output` wrappers, and without marks of being optional. */
  type(type: TypeRef, site: PropertySite): TypeText;
  /** In place of `type`, where the kind of property shows in it, as with Terraform's blocks. */
  propertyType?(property: Property, site: PropertySite): TypeText;
  /** An anonymous type goes by its dotted path. */
  typeName(type: NamedType, side: Side): string;
  enumMemberName(type: EnumType, member: EnumMember): string;
  /** A resource's constructor or block, or each form of a function. */
  signature(symbol: ApiSymbol): Snippet | undefined;
  /** How to get an existing resource. */
  lookupSignature(resource: Resource): Snippet | undefined;
  methodSignature(resource: Resource, method: Method): Snippet | undefined;
  install(): Snippet | undefined;
  /** A whole program or manifest, without a final newline. */
  example(example: Example): Snippet;
}
