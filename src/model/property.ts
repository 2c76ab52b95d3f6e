import type { TypeRef } from './types.ts';

export type Scalar = string | number | boolean;

export type JsonValue = Scalar | null | JsonValue[] | { [key: string]: JsonValue };

export interface Property {
  /** The wire name. Languages derive their spellings from it. */
  name: string;
  type: TypeRef;
  /** On an input: must be given. On an output: always present. */
  required: boolean;
  description?: string;
  /** The reason given; present only when deprecated. */
  deprecation?: string;
  default?: JsonValue;
  /** Environment variables that are tried, in order, before `default`. */
  environment?: string[];
  /** The only value allowed. */
  constant?: Scalar;
  secret?: boolean;
  /** Who decides that a change replaces the resource. Readers of the pages see no difference. */
  replaceOnChange?: 'sdk' | 'provider';
  csharpName?: string;
}
