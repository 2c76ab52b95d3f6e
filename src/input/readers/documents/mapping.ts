import type { Problem, Warn } from '../../../model/problem.ts';
import type { Scalar } from '../../../model/property.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { maxNesting } from '../../../values/tree.ts';
import { nestingError } from '../nesting.ts';
import { asScalar, asText, describeShape, isRecord } from './values.ts';

type Key = string | number;

interface Origin {
  file: SourceFile;
  warn: Warn;
}

/**
 * A mapping of a parsed document that knows where it is. A value of the wrong shape is reported
 * with its key path and then read as absent, as null is.
 */
export class Mapping {
  /** For recognising a format, which must not warn. Reading goes through the methods. */
  readonly raw: Readonly<Record<string, unknown>>;
  readonly #origin: Origin;
  readonly #parent?: Mapping;
  /** From its parent. Few mappings are ever asked for their whole path. */
  readonly #steps: Key[];
  readonly #depth: number;

  constructor(raw: Record<string, unknown>, origin: Origin, parent?: Mapping, steps: Key[] = []) {
    this.raw = raw;
    this.#origin = origin;
    this.#parent = parent;
    this.#steps = steps;
    this.#depth = (parent ? parent.#depth : 0) + steps.length;
    if (this.#depth > maxNesting) {
      throw nestingError({ file: origin.file.label, place: describePath(this.#path.slice(0, 4)) });
    }
  }

  get file(): SourceFile {
    return this.#origin.file;
  }

  /** As messages give it. */
  get place(): string {
    return describePath(this.#path);
  }

  keys(): string[] {
    return Object.keys(this.raw);
  }

  has(key: string): boolean {
    return this.#get(key) !== undefined;
  }

  /** A scalar as it was written. Blank text counts as absent. */
  text(key: string): string | undefined {
    const text = this.#read(key, 'text', asText);
    return text?.trim() ? text : undefined;
  }

  scalar(key: string): Scalar | undefined {
    return this.#read(key, 'a single value', asScalar);
  }

  flag(key: string): boolean | undefined {
    return this.#read(key, 'true or false', (value) => {
      const scalar = asScalar(value);
      return typeof scalar === 'boolean' ? scalar : undefined;
    });
  }

  number(key: string): number | undefined {
    return this.#read(key, 'a number', (value) => {
      const scalar = asScalar(value);
      return typeof scalar === 'number' ? scalar : undefined;
    });
  }

  /** The mapping under a key; an empty one when there is none. */
  mapping(key: string): Mapping {
    const raw = this.#read(key, 'a mapping', (value) => (isRecord(value) ? value : undefined));
    return this.#child(raw ?? {}, key);
  }

  /** Every key with its mapping. A malformed entry is read as empty, so that its name survives. */
  entries(): [string, Mapping][] {
    return this.keys().map((key) => {
      if (!this.has(key)) this.#warnOfShape('a mapping', null, key);
      return [key, this.mapping(key)];
    });
  }

  texts(key: string): string[] {
    return this.#items(key, 'text', asText);
  }

  /** The mappings of a list. With `shorthand`, a scalar item stands for `{ [shorthand]: item }`. */
  mappings(key: string, shorthand?: string): Mapping[] {
    return this.#items(key, 'a mapping', (item, index) => {
      if (isRecord(item)) return this.#child(item, key, index);
      if (shorthand === undefined || asScalar(item) === undefined) return undefined;
      return this.#child({ [shorthand]: item }, key, index);
    });
  }

  /** Other content at this place, for a format that is translated into another. */
  withContent(raw: Record<string, unknown>): Mapping {
    return this.#child(raw);
  }

  /** Places a problem at this mapping, or at the keys below it. */
  problem(message: string, hint: string, ...keys: Key[]): Problem {
    const place = describePath([...this.#path, ...keys]);
    return { file: this.file.label, place, message, hint };
  }

  warn(message: string, hint: string, ...keys: Key[]): void {
    this.#origin.warn(this.problem(message, hint, ...keys));
  }

  get #path(): Key[] {
    return [...(this.#parent ? this.#parent.#path : []), ...this.#steps];
  }

  #get(key: string): unknown {
    return Object.hasOwn(this.raw, key) ? (this.raw[key] ?? undefined) : undefined;
  }

  #child(raw: Record<string, unknown>, ...keys: Key[]): Mapping {
    return new Mapping(raw, this.#origin, this, keys);
  }

  #read<Value>(key: string, shape: string, convert: (value: unknown) => Value | undefined) {
    const value = this.#get(key);
    if (value === undefined) return undefined;
    const converted = convert(value);
    if (converted === undefined) this.#warnOfShape(shape, value, key);
    return converted;
  }

  #items<Item>(
    key: string,
    shape: string,
    convert: (item: unknown, index: number) => Item | undefined,
  ): Item[] {
    const list = this.#read(key, 'a list', (value): unknown[] | undefined =>
      Array.isArray(value) ? value : undefined,
    );
    if (!list) return [];
    return list.flatMap((item, index) => {
      const converted = convert(item, index);
      if (converted !== undefined) return [converted];
      this.#warnOfShape(shape, item, key, index);
      return [];
    });
  }

  #warnOfShape(shape: string, found: unknown, ...keys: Key[]): void {
    this.warn(
      `Expected ${shape} but found ${describeShape(found)}.`,
      'The value is ignored until it is corrected.',
      ...keys,
    );
  }
}

/** Such as `resources["lockbox:index:Vault"].required[0]`. */
function describePath(path: readonly Key[]): string {
  const steps = path.map((key, index) => {
    if (typeof key === 'number' || !/^[\w$]+$/.test(key)) return `[${JSON.stringify(key)}]`;
    return index === 0 ? key : `.${key}`;
  });
  return steps.join('') || 'top level';
}
