import { indexOf, objectTypesIn } from '../model/lookup.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef, UnionRef } from '../model/types.ts';
import { isRequired, isWritable, recurs } from './inputs.ts';
import { shownUnder } from './authored/shown.ts';
import type { Slot } from './slot.ts';
import { numbersNamed, textsNamed } from './scalars/vocabulary.ts';
import { contextOf } from './words.ts';

/** An object that requires more fields than this is more trouble than a reference. */
const fewFields = 4;

/** The member that says the most while it needs little. */
export function memberOf(union: TypeRef & UnionRef, slot: Slot): TypeRef | undefined {
  const { release, chosen } = slot.draft;
  const tag = union.discriminator && shownUnder(slot.shown, union.discriminator.property);
  const preferred =
    chosen && 'token' in chosen
      ? chosen.token
      : union.discriminator?.mapping.find(({ value }) => value === tag)?.token;
  const rank = (member: TypeRef): number => {
    if (recurs(member, slot)) return 6;
    if (holdsWanted(member, slot)) return -2;
    if (member.kind === 'named' && member.token === preferred) return -1;
    if (member.kind === 'resource') return 3;
    if (member.kind === 'external' && member.target === 'resource') return 3;
    if (!isWritable(release, member)) return 5;
    // Beside a plain string, an enum or object says more.
    if (member.kind === 'named') return needsMuch(release, member.token) ? 4 : 0;
    const isText = member.kind === 'primitive' && member.name === 'string';
    return isText && prefersText(union, slot) ? 1 : 2;
  };
  const ranks = union.members.map(rank);
  const best = union.members[ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b), Infinity))];
  return best?.kind === 'union' ? memberOf(best, slot) : best;
}

function holdsWanted(member: TypeRef, { draft: { release, wanted } }: Slot): boolean {
  const types = wanted ? objectTypesIn(release, member) : [];
  return types.some(({ properties }) => properties.some((property) => wanted?.has(property)));
}

function needsMuch(release: Release, token: string): boolean {
  const named = indexOf(release).types.get(token);
  if (named?.kind !== 'object') return false;
  const required = named.properties.filter((property) => isRequired(named, property));
  return required.length > fewFields || required.some(({ type }) => !isWritable(release, type));
}

function prefersText({ constraints, members }: TypeRef & UnionRef, slot: Slot): boolean {
  const preset = slot.property.default ?? constraints?.values?.[0];
  if (preset !== undefined) return typeof preset === 'string';
  if (constraints?.pattern) return true;
  if (!members.every(({ kind }) => kind === 'primitive')) return false;
  const context = contextOf(slot);
  return textsNamed(context) !== undefined && !numbersNamed(context);
}
