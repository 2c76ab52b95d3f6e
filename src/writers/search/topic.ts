import type { ReleaseInfo } from '../../document/release-context.ts';
import type { Section } from '../../document/sections.ts';
import { shorten } from '../../model/text.ts';
import type { Member, SearchSubject } from '../../query/entry.ts';

/** All that is indexed of one page or type. */
export interface Topic {
  subject: SearchSubject;
  /** The heading that the provider lists it under. */
  category?: string;
  /** On a page of settings, the environment variables in the provider's docs and their code. */
  variables?: string[];
  members: {
    member: Member;
    /** It is found by a path from its subject, but not by its name alone. */
    isRepeat: boolean;
    /** The environment variables of a provider's setting. */
    variables?: string[];
  }[];
  /** A section without a `kind` is the subject's own, and not a member's. */
  sections: (Section & { kind?: Member['kind'] })[];
}

export function summaryFrom(text = ''): string | undefined {
  return shorten(text, 110) || undefined;
}

/** A provider is known by its folder. */
export function providerIdOf({ providerRoot }: ReleaseInfo, base: string): string {
  return providerRoot.slice(base.length, -1);
}
