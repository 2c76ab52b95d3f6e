import type { Knowledge } from './knowledge.ts';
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
  /** A heading that groups rows. */
  section?: string;
  /** The source says that the description is not Markdown. */
  plainText?: true;
  /** Present only when deprecated; empty when no reason is given. */
  deprecation?: string;
  default?: JsonValue;
  /** A default that is no literal, as it is written. */
  defaultExpression?: string;
  /** The schema requires it, but `default` fills it in first, so `required` is false. */
  requiredWithDefault?: boolean;
  /** What turns a subchart on or off: paths from the object that holds it, and keys of `tags`. */
  switches?: { conditions: string[][]; tags: string[] };
  /** `default` and `example` as JSON text, where they hold an integer that a number rounds. */
  exact?: { default?: string; example?: string };
  /** Environment variables that are tried, in order, before `default`. */
  environment?: string[];
  /** The only value allowed. */
  constant?: Scalar;
  secret?: boolean;
  /** Who decides that a change replaces the resource. Readers of the pages see no difference. */
  replaceOnChange?: 'sdk' | 'provider';
  /** Set by the provider alone, although it stands in an object that users write. */
  readOnly?: boolean;
  /** The provider supplies a value when none is given. */
  computed?: boolean;
  /** Never stored, so never an output. */
  writeOnly?: boolean;
  /** A module's variable or output that is kept out of plan and state. */
  ephemeral?: true;
  /** A module's variable that takes its default in place of null, or else refuses it. */
  nullable?: false;
  /** Cannot be changed once it is set. */
  immutable?: boolean;
  /** Terraform: written as `name { … }`, once for each item, and not with `=`. */
  block?: boolean;
  /** Terraform: an attribute that may also be written as blocks. */
  takesBlocks?: boolean;
  /** The last parameter of a positional function, which takes any number of values of `type`. */
  variadic?: boolean;
  /** An output that the tool adds, and no schema lists. */
  implicit?: true;
  /** A value that the source offers as an example. */
  example?: JsonValue;
  csharpName?: string;
  known?: Knowledge;
  /** The schema's own description, where docs took its place. */
  schemaDescription?: string;
}
