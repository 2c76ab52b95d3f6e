import type { JsonValue, Property, Scalar } from '../model/property.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { EnumMember, EnumType, ObjectType, ScalarType, TypeRef } from '../model/types.ts';

/** The inputs that must be set, the fewest that are of use, or all that can be set together. */
export type ExampleSize = 'required' | 'minimal' | 'full';

/** What an example says, in no language in particular. */
export interface Example {
  symbol: ApiSymbol;
  /** The name of the resource, or of the result of the function. */
  name: string;
  /** The property or type that it takes, where it has to take one of several. */
  variant?: string;
  fields: Field[];
  /** What the program reads from its configuration or variables, in order of first use. */
  secrets: Secret[];
  /** Inputs were left out to keep within the bounds on depth and size. */
  isCut: boolean;
  /** What to write for the release's version. A page has a placeholder for it. */
  version?: string;
}

export interface Field {
  property: Property;
  value: Value;
}

export interface Secret {
  /** Unique in the example, in camel case, of ASCII letters and digits, starting with a letter. */
  name: string;
  /** Any other secret value is a list, map or object whose leaves are secrets. */
  type: ScalarType;
}

/** `type` is what the slot declares. In a union it is the union, and `member` the chosen one. */
export type Value = { type: TypeRef; member?: TypeRef } & (
  | { kind: 'scalar'; value: Scalar }
  | { kind: 'secret'; secret: Secret }
  | { kind: 'enum'; enumType: EnumType; enumMember: EnumMember }
  | { kind: 'list'; items: Value[] }
  | { kind: 'map'; entries: [key: string, value: Value][] }
  | { kind: 'object'; objectType: ObjectType; fields: Field[] }
  /** For a slot that takes anything. */
  | { kind: 'json'; value: JsonValue }
  | { kind: 'asset' | 'archive'; path: string }
  /** A required resource of this or another provider, which the program looks up by its ID. */
  | { kind: 'resource'; name: string; id: string }
  /** A required value of a type that the release does not define. */
  | { kind: 'unknown' }
);
