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
  /** The properties that tell a list's items apart. */
  listKeys?: string[];
  /** Keys that are not declared are kept. */
  freeForm?: boolean;
  /** The value is a whole Kubernetes object. */
  embeddedResource?: boolean;
  choices?: Choice[];
  rules?: ValidationRule[];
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
}
