import { ensure } from '../../model/maps.ts';
import type { Member } from '../../model/release.ts';
import { digestOf } from './work-files.ts';

const digests = new WeakMap<Member, string>();

/** It covers the tokens of the types that a member uses, but not what those types hold. */
export function digestOfMember(member: Member): string {
  return ensure(digests, member, () => digestOf(JSON.stringify(member)));
}

/** For a member that was stored with its digest. */
export function withDigest(member: Member, digest: string): Member {
  digests.set(member, digest);
  return member;
}
