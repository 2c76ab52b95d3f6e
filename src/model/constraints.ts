import type { JsonValue } from './property.ts';

/** What a value must satisfy besides its type. */
export interface Constraints {
  /** An enum that has no name. */
  values?: JsonValue[];
  minimum?: number;
  exclusiveMinimum?: boolean;
  maximum?: number;
  exclusiveMaximum?: boolean;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  /** In Go's syntax. */
  pattern?: string;
  format?: string;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  nullable?: boolean;
  /** What a null among a list's items or a map's values becomes, as JSON text. */
  elementDefault?: string;
  /** The properties that tell a list's items apart. */
  listKeys?: string[];
  /** Server-side apply replaces the object as a whole, and does not merge its keys. */
  atomic?: boolean;
  /** Keys that are not declared are kept. */
  freeForm?: boolean;
  /** Keys that are taken but not shown, as those that a chart hides or comments out. */
  unlisted?: string[];
  /** An object below such a key loses its own keys. */
  shallow?: boolean;
  /** The value is a whole Kubernetes object. */
  embeddedResource?: boolean;
  choices?: Choice[];
  /** What `allOf`, `anyOf`, `oneOf` and `not` say besides `choices` and the fields above. */
  combinations?: Combination[];
  rules?: ValidationRule[];
  /** A module's validations, in HCL. They are shown, and never evaluated. */
  checks?: { condition: string; message?: string }[];
  /** Fields above as JSON text, where a number there is an integer that is rounded. */
  exact?: { minimum?: string; maximum?: string; multipleOf?: string; values?: string[] };
}

/** How many of the options a value must meet. */
export interface Combination {
  count: Choice['count'] | 'all';
  options: Condition[];
}

/** A schema that declares nothing, and only tests a value. */
export interface Condition extends Constraints {
  /** As JSON Schema names it. */
  type?: string;
  required?: string[];
  /** Each holds where that property is set. */
  properties?: { name: string; condition: Condition }[];
  items?: Condition;
}

/** Alternative sets of an object's properties. */
export interface Choice {
  count: 'exactlyOne' | 'atLeastOne' | 'none';
  options: { required: string[]; forbidden: string[] }[];
}

/** In the Common Expression Language, where `self` is the value. */
export interface ValidationRule {
  rule: string;
  message?: string;
  /** An expression that gives the message. */
  messageExpression?: string;
  /** The rule also runs where there is no `oldSelf`, as on a new object. */
  optionalOldSelf?: boolean;
}

/** Whether a rule makes its value immutable. */
export function forbidsChange({ rule }: ValidationRule): boolean {
  return ['self==oldSelf', 'oldSelf==self'].includes(rule.replace(/\s/g, ''));
}
