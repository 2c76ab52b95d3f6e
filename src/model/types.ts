import type { Constraints } from './constraints.ts';
import type { Knowledge } from './knowledge.ts';
import type { Property, Scalar } from './property.ts';

export const scalarTypes = ['string', 'integer', 'number', 'boolean'] as const;

export type ScalarType = (typeof scalarTypes)[number];

export type PrimitiveName = ScalarType | 'any' | 'json' | 'asset' | 'archive';

export type TypeRef = TypeShape & {
  /** At this level an input takes a plain value only, never an `Output`. */
  plain?: boolean;
  /** On the value at this level: those of a list's items are on its `element`. */
  constraints?: Constraints;
};

type TypeShape =
  | { kind: 'primitive'; name: PrimitiveName }
  | { kind: 'array'; element: TypeRef; /** Unordered, and without repeats. */ set?: boolean }
  | { kind: 'map'; element: TypeRef }
  | UnionRef
  /** An entry of the release's `types`. */
  | { kind: 'named'; token: string }
  /** An instance of one of the release's resources, or of its provider. */
  | { kind: 'resource'; token: string }
  | ExternalRef
  /** A name with no definition, and what the source says lies beneath it. */
  | { kind: 'unresolved'; name: string; fallback?: PrimitiveName };

export const anyType: TypeRef = Object.freeze({ kind: 'primitive', name: 'any' });

export function isAny(type: TypeRef): boolean {
  return type.kind === 'primitive' && type.name === 'any';
}

/** One member stands for itself, and none for any value. */
export function unionOf(members: TypeRef[]): TypeRef {
  return members.length > 1 ? { kind: 'union', members } : (members[0] ?? anyType);
}

export interface UnionRef {
  kind: 'union';
  members: TypeRef[];
  /** As the element of a tuple: there is one member for each position, repeats included. */
  byPosition?: boolean;
  /** What languages without unions use instead. */
  fallback?: PrimitiveName;
  discriminator?: { property: string; mapping: { value: string; token: string }[] };
}

/** A type or resource of another provider. */
export interface ExternalRef {
  kind: 'external';
  provider: string;
  version?: string;
  target: 'type' | 'resource';
  token: string;
}

export type NamedType = ObjectType | EnumType;

interface NamedTypeBase {
  token: string;
  name: string;
  module: string;
  description?: string;
  known?: Knowledge;
  /** The token of the shared type that it stands for, at a place where fields are hidden. */
  copyOf?: string;
}

export interface ObjectType extends NamedTypeBase {
  kind: 'object';
  /**
   * Declared in place, and used only there. Its `name` is that place's dotted path, and its `token`
   * the symbol's token, `#` and the path. The property holds the description.
   */
  anonymous?: boolean;
  /** The type of Kubernetes' own API whose shape it has, such as `io.k8s.api.core.v1.Affinity`. */
  coreType?: string;
  properties: Property[];
  /** It takes fields that the author has hidden. */
  hasHiddenFields?: true;
  /** For a type that nothing uses, as in a partial SDK: the sides that the SDK declares it for. */
  sides?: ('input' | 'output')[];
  /** Names that replace the properties' own `required`, in the TypeScript SDK only. */
  typescriptRequired?: { inputs?: string[]; outputs?: string[] };
}

export interface EnumType extends NamedTypeBase {
  kind: 'enum';
  base: ScalarType;
  members: EnumMember[];
}

export interface EnumMember {
  value: Scalar;
  /** Languages derive a name from the value when this is absent. */
  name?: string;
  description?: string;
  deprecation?: string;
}
