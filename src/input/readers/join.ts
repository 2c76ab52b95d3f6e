import type { Aspect } from '../../model/aspects.ts';
import { howKnown, type Knowledge } from '../../model/knowledge.ts';
import { reachableTypes, typeRefsOf } from '../../model/lookup.ts';
import { inOrder } from '../../model/order.ts';
import type { Release } from '../../model/release.ts';

/** Adds the symbols that only a second reader found, with their types. Each keeps how it is known. */
export function joinReleases(release: Release, other: Release): Release {
  const taken = new Set(release.symbols.map(({ token }) => token));
  const added = other.symbols.filter(({ token }) => !taken.has(token));
  const aspects = Object.keys({ ...release.known, ...other.known }) as Aspect[];
  const known: Knowledge = {
    ...Object.fromEntries(aspects.map((aspect) => [aspect, howKnown(aspect, other)])),
    format: other.format,
  };
  const marked = <Member extends { known?: Knowledge }>(member: Member) => ({
    ...member,
    known: { ...known, ...member.known },
  });
  const types = [...reachableTypes(other, added.flatMap(typeRefsOf))];
  return {
    ...release,
    ...inOrder(
      [...release.symbols, ...added.map(marked)],
      [...release.types, ...types.map(marked)],
    ),
  };
}
