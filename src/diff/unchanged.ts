import { dequal } from 'dequal/lite';
import { isSymbol, leavesOf, propertiesOfType, typeRefsOf, typesOf } from '../model/lookup.ts';
import { append, memoize } from '../model/maps.ts';
import type { Pair } from '../model/pair.ts';
import type { Member, Release } from '../model/release.ts';
import type { Comparison } from './comparison.ts';
import { match } from './matching.ts';

/** Whether comparing two members would find nothing, in them or in any type that they reach. */
export type IsUnchanged = (members: Pair<Member>) => boolean;

/**
 * For a comparison whose symbols have been paired. The store gives one object for equal digests,
 * so its members are seen to be equal at once.
 */
export function findUnchanged({ releases, renames }: Comparison): IsUnchanged {
  const [before, after] = releases;
  if (!dequal(readingOf(before), readingOf(after))) return () => false;

  const { pairs, removed, added } = match(before.types, after.types, ({ token }) => token);
  const changed = new Set([...removed, ...added].map(({ token }) => token));
  for (const pair of pairs) if (!dequal(...pair)) changed.add(pair[0].token);
  for (const [old, now] of renames) if (old !== now) changed.add(old);
  // A set also visits what is added to it meanwhile.
  for (const token of changed)
    for (const user of usersIn(after).get(token) ?? []) changed.add(user);

  return (members) =>
    dequal(...members) && !tokensUsedBy(members[1]).some((token) => changed.has(token));
}

/** Where these differ, the same member may mean something else. */
function readingOf({ format, known, sdkLanguage, pulumi }: Release): object {
  return { format, known, sdkLanguage, pulumi };
}

/** Of the types and resources that a member mentions itself. */
const tokensUsedBy = memoize((member: Member): string[] => {
  const refs = isSymbol(member) ? typeRefsOf(member) : typesOf(propertiesOfType(member));
  return refs.flatMap(leavesOf).flatMap((leaf) => ('token' in leaf ? leaf.token : []));
});

/** By token, the tokens of the types that mention it. */
const usersIn = memoize(({ types }: Release) => {
  const users = new Map<string, string[]>();
  for (const type of types)
    for (const token of tokensUsedBy(type)) append(users, token, type.token);
  return users;
});
