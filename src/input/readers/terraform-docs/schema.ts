import { memoize } from '../../../model/maps.ts';
import { wordsOf } from './entry.ts';
import { typeIn, typeMark } from './marks.ts';
import type { Outline } from './outline.ts';
import type { Page } from './page.ts';

// Writes what docs say as `terraform providers schema -json` would, for the one reader of that.

const primitives = new Map([
  ['string', 'string'],
  ['number', 'number'],
  ['bool', 'bool'],
  ['boolean', 'bool'],
]);

function marksOf({ entries: [entry] }: Outline): string[] {
  return entry ? wordsOf(entry).marks : [];
}

/** Among the marks of any of its entries, or in brackets that end one. */
function writtenTypeOf({ entries }: Outline): string | undefined {
  return entries
    .map((entry) => wordsOf(entry))
    .map(
      ({ marks, text }) =>
        marks.find((mark) => typeMark.test(mark)) ?? typeIn(/ \((\w+)\)$/.exec(text)?.[1] ?? ''),
    )
    .find(Boolean);
}

/** tfplugindocs lists no members for an object that lies two collections deep. */
export function isTyped(member: Outline): boolean {
  const written = writtenTypeOf(member);
  return written !== undefined && (member.children.size > 0 || !/(?:Object|Tuple)$/.test(written));
}

/** Authors call a block a `list`, a `map` or nothing, and then list its members. */
function formOf(member: Outline, computed: boolean): string {
  const written = writtenTypeOf(member) ?? 'Dynamic';
  if (member.children.size === 0 || /^(?:Block|Attribute)|Object$/.test(written)) return written;
  const mode = /^(?:List|Set)/.exec(written) ?? [];
  return [computed ? 'Attributes' : 'Block', ...mode].join(' ');
}

// A member that blocks share is written once, and so becomes one type.
const specOf = memoize((member: Outline) => writeMember(member, false));
const readOnlySpecOf = memoize((member: Outline) => writeMember(member, true));
const objectOf = memoize(({ children }: Outline): unknown => {
  const members = [...children].map(([name, child]) => [
    name,
    typeOf(writtenTypeOf(child) ?? 'Dynamic', child),
  ]);
  return ['object', Object.fromEntries(members)];
});

export function blockOf({ children }: Outline, inReadOnly = false): object {
  const write = inReadOnly ? readOnlySpecOf : specOf;
  const specs = [...children].map(([name, member]) => [name, write(member)] as const);
  return {
    attributes: Object.fromEntries(specs.filter(([, spec]) => !('block' in spec))),
    block_types: Object.fromEntries(specs.filter(([, spec]) => 'block' in spec)),
  };
}

function writeMember(member: Outline, inReadOnly: boolean): object {
  const marks = marksOf(member);
  const has = (pattern: RegExp) => marks.some((mark) => pattern.test(mark));
  const required = has(/^required$/i) || member.group === 'required';
  const isSettable = required || has(/^`?(?:optional|required)\b/i);
  const computed =
    !isSettable && (inReadOnly || member.group === 'read-only' || has(/^(?:output|computed)$/i));
  const deprecated = has(/^\W*deprecated\b/i);
  const type = formOf(member, computed);
  const [, form, mode = 'single'] = /^(Block|Attribute)s?(?: (\w+))?$/.exec(type) ?? [];
  const limit = (word: string) =>
    marks.find((mark) => new RegExp(`^${word}: \\d{1,9}$`).test(mark))?.slice(5);
  const nesting = {
    nesting_mode: mode.toLowerCase(),
    min_items: limit('Min') ?? (required && form === 'Block' ? '1' : '0'),
    max_items: limit('Max'),
  };
  if (form === 'Block') return { ...nesting, block: { ...blockOf(member, computed), deprecated } };
  return {
    ...(form
      ? { nested_type: { ...nesting, ...blockOf(member, computed) } }
      : { type: typeOf(type, member) }),
    required,
    optional: !required && !computed,
    computed,
    deprecated,
    sensitive: has(/^sensitive$/i),
    write_only: has(/^\[?write-only\b/i),
  };
}

/** Reads `List of String` and `list of string`. An object without a list of members may be anything. */
function typeOf(written: string, member?: Outline): unknown {
  const [, container, element] = /^(list|set|map) of (.*)/i.exec(written) ?? [];
  if (container && element) return [container.toLowerCase(), typeOf(element, member)];
  if (!member?.children.size) return primitives.get(written.toLowerCase()) ?? 'dynamic';
  return objectOf(member);
}

/** From a signature such as `join(separator string, parts string...) string`. */
export function functionOf({ body }: Page): object {
  const [, list = '', result = ''] = /^#+ Signature$[^]*?^\w+\((.*)\) *(.*)$/m.exec(body) ?? [];
  const parameters = Array.from(list.matchAll(/(\w+) ([\w ]+)(\.\.\.)?/g), (match) => ({
    spec: { name: match[1], type: typeOf(match[2] ?? '') },
    isVariadic: match[3] !== undefined,
  }));
  return {
    parameters: parameters.filter(({ isVariadic }) => !isVariadic).map(({ spec }) => spec),
    variadic_parameter: parameters.find(({ isVariadic }) => isVariadic)?.spec,
    return_type: typeOf(result),
  };
}
