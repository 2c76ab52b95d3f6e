// Follows values.schema.json to what binds each value.
import { unescape } from 'node:querystring';
import type { Constraints } from '../../../model/constraints.ts';
import { distinct } from '../../../model/maps.ts';
import { nonEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { isRecord, itemsOf } from '../documents/values.ts';
import { combinators, readChoice } from '../kubernetes/choices.ts';
import { readLimits } from '../kubernetes/limits.ts';

interface Part {
  own: Mapping;
  root: Mapping;
  /** The references that led here. One that comes again is not followed. */
  trail: string[];
}

/** Parts that all bind one value. Where there are none, anything will do. */
export type Schema = Part[];

export function schemaOf(root: Mapping | undefined): Schema {
  return root ? partsOf({ own: root, root, trail: ['#'] }) : [];
}

/** These drafts enforce `format`, and ignore what stands beside `$ref`. */
const isOldDraft = (root: Mapping) => /draft-0[4-7]/.test(root.text('$schema') ?? '');

function partsOf(part: Part): Schema {
  const { own, root, trail } = part;
  const ref = own.text('$ref');
  const members = () => branchesOf(part, 'allOf').flat();
  if (ref === undefined) return [part, ...members()];
  const target = trail.includes(ref) ? undefined : resolve(ref, part);
  const referred = target ? partsOf({ own: target, root, trail: [...trail, ref] }) : [];
  if (!isOldDraft(root)) return [part, ...members(), ...referred];
  return [{ ...part, own: own.withContent({ description: own.raw.description }) }, ...referred];
}

function resolve(ref: string, { own, root }: Part): Mapping | undefined {
  const [address, pointer = ''] = ref.split('#');
  let target: unknown = !address || address === root.raw.$id ? root.raw : undefined;
  for (const step of pointer.split('/').slice(1)) {
    const name = unescape(step).replaceAll('~1', '/').replaceAll('~0', '~');
    target = typeof target === 'object' && target ? Reflect.get(target, name) : undefined;
  }
  if (isRecord(target) && /^(?:\/|$)/.test(pointer)) return own.withContent(target);
  if (typeof target === 'boolean') return undefined;
  const message = `${ref} is not followed, so what it demands is neither shown nor checked.`;
  own.warn(message, 'Put the definition in this file, and refer to it by a pointer.', '$ref');
  return undefined;
}

/** A schema may also be `true` or `false`, which declares nothing. */
function under(part: Part, holder: Mapping, key: string): Schema {
  return isRecord(holder.raw[key]) ? partsOf({ ...part, own: holder.mapping(key) }) : [];
}

function branchesOf(part: Part, keyword: string): Schema[] {
  return itemsOf(part.own.raw[keyword]).map((raw) =>
    isRecord(raw) ? partsOf({ ...part, own: part.own.withContent(raw) }) : [],
  );
}

/** One schema for each branch of the first `oneOf` or `anyOf`. */
export function alternativesOf(schema: Schema): Schema[] {
  const part = schema.find(({ own }) => own.has('oneOf') || own.has('anyOf'));
  if (!part) return [];
  const keyword = part.own.has('oneOf') ? 'oneOf' : 'anyOf';
  const own = part.own.withContent({ ...part.own.raw, [keyword]: undefined });
  const rest = schema.map((it) => (it === part ? { ...part, own } : it));
  return branchesOf(part, keyword).map((branch) => [...rest, ...branch]);
}

/** The parts that bind only under a condition. They name keys, and prove nothing. */
export function conditionalParts(schema: Schema): Schema {
  return schema.flatMap((part) => [
    ...['oneOf', 'anyOf'].flatMap((keyword) => branchesOf(part, keyword).flat()),
    ...['then', 'else'].flatMap((keyword) => under(part, part.own, keyword)),
  ]);
}

export function namesIn(schema: Schema): string[] {
  return schema.flatMap(({ own }) => {
    const properties = own.mapping('properties');
    return properties.keys().filter((name) => properties.raw[name] !== false);
  });
}

export const requiredIn = (schema: Schema) =>
  schema.flatMap(({ own }) => (Array.isArray(own.raw.required) ? own.texts('required') : []));

export function schemaOfKey(schema: Schema, name: string): Schema {
  return schema.flatMap((part) => {
    const properties = part.own.mapping('properties');
    if (properties.has(name)) return under(part, properties, name);
    const [only, ...others] = schemasOfOtherKeys([part]);
    return only && others.length === 0 ? only : [];
  });
}

export const schemaOfItems = (schema: Schema): Schema =>
  schema.flatMap((part) => (part.own.has('prefixItems') ? [] : under(part, part.own, 'items')));

const refusesOthers = ({ raw }: Mapping) =>
  raw.additionalProperties === false || raw.unevaluatedProperties === false;

/** A key that is not declared meets one of these. None is listed where it may hold anything. */
export function schemasOfOtherKeys(schema: Schema): Schema[] {
  const lists = schema.map((part) => {
    const patterns = part.own.mapping('patternProperties');
    const matched = patterns.keys().map((pattern) => under(part, patterns, pattern));
    const matchesAll = patterns.keys().some((pattern) => /^\^?\.[*+]\$?$/.test(pattern));
    if (matchesAll || refusesOthers(part.own)) return matched;
    const others = under(part, part.own, 'additionalProperties');
    return others.length > 0 ? [...matched, others] : [];
  });
  return lists.find((list) => list.length > 0) ?? [];
}

export const isClosed = (schema: Schema) =>
  schema.some(({ own }) => refusesOthers(own) && !own.has('patternProperties'));

/** Whether it says that users add keys, which is more than not to refuse them. */
export const invitesKeys = (schema: Schema) =>
  schema.some(({ own }) => own.has('patternProperties') || Boolean(own.raw.additionalProperties));

export const textIn = (schema: Schema, keyword: string) =>
  schema.map(({ own }) => own.text(keyword)).find(Boolean);

/** The types that every part allows, if any part names one. */
export function typesIn(schema: Schema): string[] | undefined {
  const lists = schema.flatMap(({ own: { raw } }) => {
    const values = 'const' in raw ? [raw.const] : raw.enum;
    if (raw.type !== undefined) return [[raw.type].flat().map(String)];
    return Array.isArray(values) ? [values.map(jsonTypeOf)] : [];
  });
  const allows = (list: string[], type: string) =>
    list.includes(type) || (type === 'integer' && list.includes('number'));
  return nonEmpty(distinct(lists.flat()).filter((it) => lists.every((list) => allows(list, it))));
}

export function jsonTypeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

export function constraintsIn(schema: Schema): Constraints {
  const parts = schema.map(asOpenApi);
  const [first] = parts;
  if (!first) return {};
  const { limits, rest } = readLimits(parts, first.withContent({}));
  const choices = parts.flatMap((part) =>
    combinators.flatMap((it) => (part.has(it.keyword) ? (readChoice(part, it) ?? []) : [])),
  );
  return {
    ...limits,
    choices: nonEmpty(choices),
    combinations: rest.length > 0 ? [{ count: 'all', options: rest }] : undefined,
  };
}

/** In the older words that CRDs use. */
function asOpenApi({ own, root }: Part): Mapping {
  const raw = { ...own.raw };
  if ('const' in raw) raw.enum = [raw.const];
  if (!isOldDraft(root)) raw.format = undefined;
  if (typeof raw.exclusiveMinimum === 'number')
    Object.assign(raw, { minimum: raw.exclusiveMinimum, exclusiveMinimum: true });
  if (typeof raw.exclusiveMaximum === 'number')
    Object.assign(raw, { maximum: raw.exclusiveMaximum, exclusiveMaximum: true });
  return own.withContent(raw);
}
