import { memoize } from '../../model/maps.ts';
import type { Renames } from '../../model/pulumi.ts';
import { upperFirst } from '../../model/text.ts';
import type { EnumMember } from '../../model/types.ts';

/** Lowers every leading capital, as Pulumi does for function names: `URLFor` gives `urlfor`. */
export function lowerLeading(name: string): string {
  return pascalCase(name).replace(/^\P{Ll}+/u, (leading) => leading.toLowerCase());
}

/** `max-age` gives `MaxAge`. Nothing else changes, so `vpcId` gives `VpcId`. */
export function pascalCase(name: string): string {
  return name.includes('-') ? name.split('-').map(upperFirst).join('') : upperFirst(name);
}

/** Replaces what cannot be in an identifier with `_`, and puts `_` before a leading digit. */
export function identifier(name: string, options?: { dollar: boolean }): string {
  if (/^[A-Za-z_]\w*$/.test(name)) return name;
  const illegal = options?.dollar ? /[^\p{L}\p{Nd}_$]/gu : /[^\p{L}\p{Nd}_]/gu;
  return name.replace(illegal, '_').replace(/^\p{Nd}/u, '_$&');
}

export function collapseUnderscores(name: string): string {
  return name.replace(/_{2,}/g, '_');
}

/** A set of words, written as one text. */
export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

const digitNames = 'Zero One Two Three Four Five Six Seven Eight Nine'.split(' ');

/** The text that each language derives an enum member's name from. */
export function enumMemberStem(member: EnumMember): string {
  const stem = member.name || String(member.value);
  if (stem === '*') return 'Asterisk';
  return /^\d$/.test(stem) ? (digitNames[Number(stem)] ?? stem) : stem;
}

const tableOf = memoize((renames: Renames) => new Map(renames));

/** What a schema's `language` block calls a module or package, if it renames it. */
export function renamed(renames: Renames | undefined, name: string): string | undefined {
  return renames && tableOf(renames).get(name);
}

/** Joins the parts of a path, leaving out the empty one of the root module. */
export function dotted(...parts: string[]): string {
  return parts.filter(Boolean).join('.');
}
