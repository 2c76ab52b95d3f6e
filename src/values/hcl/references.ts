import type { Value } from '../tree.ts';

/** A name and what follows it, such as `aws_vpc.main[0].id`. A missing step is an index. */
export interface Reference {
  steps: (string | undefined)[];
  line: number;
  /** Its items are only counted, or are read through another name. */
  isShallow?: boolean;
}

/** A call of a function that a provider defines, such as `provider::time::rfc3339_parse`. */
export interface Call {
  name: string;
  given: Value;
}

/** What an expression refers to. */
interface Referents {
  references: Reference[];
  calls: Call[];
  /** Set where the expression is one reference and nothing else. */
  whole?: Reference;
}

export type Expression = Value & { kind: 'hole'; referents: Referents };

/** The steps that each local name stands for: none, if it is no part of a resource. */
export type Scope = ReadonlyMap<string, Reference['steps']>;

export function referentsIn(value: Value | undefined): Referents | undefined {
  return value && 'referents' in value ? (value as Expression).referents : undefined;
}

/** The steps to an item of a collection, which is from then on read through its items. */
export function itemOf(collection: Reference): Reference['steps'] {
  collection.isShallow = true;
  return [...collection.steps, undefined];
}
