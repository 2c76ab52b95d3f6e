import type { Problem } from './problem.ts';
import type { Scalar } from './property.ts';

/** A value in a user's file. A field's value has the line of its name, counted from 1. */
export type Written = WrittenList | WrittenObject | Leaf;

type Leaf =
  | { kind: 'scalar'; line: number; value: Scalar | null }
  /** An expression or a secret. */
  | { kind: 'unknown'; line: number };

interface WrittenList {
  kind: 'list';
  line: number;
  items: Written[];
  /** Terraform: each item is a block of its own. */
  isBlocks?: boolean;
  /** The number of items is known only when the program runs. */
  isOpen?: boolean;
}

export interface WrittenObject {
  kind: 'object';
  line: number;
  fields: Map<string, Written>;
  /** It may have more fields than the file shows. */
  isOpen?: boolean;
}

/** One place where a user's file uses a resource, a function or a provider. */
export interface Mention {
  /** What its token may be. The first that a release has is meant. */
  tokens: string[];
  isFunction?: boolean;
  /**
   * What `value` is: the inputs, the filters of a lookup, or the path to what is read, which ends
   * in an unknown value. `holds` has the outputs in a state, which a program may or may not read.
   */
  role: 'sets' | 'looksUp' | 'reads' | 'holds';
  value: Written;
  /** `hcl` tells blocks from attributes. A `state` stands for a program that is not at hand. */
  form: 'data' | 'hcl' | 'state';
  file: string;
  /** The line that names the symbol. */
  line: number;
}

/** The path that stands for standard input, and its name in reports. */
export const standardInput = '-';

/** What the files of `--used-in` hold. */
export interface UserCode {
  mentions: Mention[];
  /** Files, or parts of them, in which a use could go unseen. */
  unread: Problem[];
}

export function fieldOf(value: Written | undefined, name: string): Written | undefined {
  return value?.kind === 'object' ? value.fields.get(name) : undefined;
}

export function fieldsOf(value: Written | undefined): [string, Written][] {
  return value?.kind === 'object' ? [...value.fields] : [];
}

export function itemsOf(value: Written | undefined): Written[] {
  return value?.kind === 'list' ? value.items : [];
}

export function textOf(value: Written | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function childrenOf(value: Written): Written[] {
  return value.kind === 'object' ? [...value.fields.values()] : itemsOf(value);
}

export function emptyObject(line: number): WrittenObject {
  return { kind: 'object', line, fields: new Map() };
}

/** What a read of a path comes to. A missing step is an index. */
export function pathValue(steps: (string | undefined)[], end: Written): Written {
  const { line } = end;
  return steps.reduceRight<Written>(
    (inner, step) =>
      step === undefined
        ? { kind: 'list', line, items: [inner] }
        : { kind: 'object', line, fields: new Map([[step, inner]]) },
    end,
  );
}
