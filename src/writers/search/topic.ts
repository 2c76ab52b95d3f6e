import type { ReleaseInfo } from '../../document/release-context.ts';
import type { TextSection } from '../../document/plain-text.ts';
import { shorten } from '../../model/text.ts';
import type { Member, SearchSubject } from '../../query/entry.ts';
import type { ProviderFacts } from '../../query/name-rows.ts';

/** What a page says of one subject, as plain JSON that holds no version or address of its release. */
export interface PageTopic {
  /** Its `href` is below the release's root. The parts of a long page have the same. */
  subject: Omit<SearchSubject, 'provider' | 'summary'>;
  category?: string;
  /** A type without a name only continues the rows of other pages. */
  isAnonymous?: true;
  sections: TextSection[];
  rows: TopicRow[];
  /** The overview speaks for its release. */
  release?: Pick<ProviderFacts, 'name' | 'recased'> & { variables: string[] };
}

export interface TopicRow extends Pick<Member, 'kind' | 'alias' | 'deprecated' | 'isOutput'> {
  name: string;
  anchor: string;
  text: string;
  /** Every page has it. */
  isImplicit?: true;
  environment?: string[];
  /** Of an enum that has no name. */
  values?: string[];
  /** Its object types. Those that the page has no room for have their `rows` in their own topic. */
  branches?: { token: string; name?: string; rows?: TopicRow[] }[];
}

/** All that is indexed of one page or type. */
export interface Topic {
  subject: SearchSubject;
  /** The heading that the provider lists it under. */
  category?: string;
  /** The titles under which guides name it. */
  guideTitles?: string[];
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
  sections: (TextSection & Partial<Pick<Member, 'kind' | 'isOutput'>>)[];
}

/** Gives what was made from the same inputs before, if that was kept. */
export type Remember = <Result>(inputs: unknown, make: () => Promise<Result>) => Promise<Result>;

export function summaryFrom(text = ''): string | undefined {
  return shorten(text, 110) || undefined;
}

/** A provider is known by its folder. */
export function providerIdOf({ providerRoot }: ReleaseInfo, base: string): string {
  return providerRoot.slice(base.length, -1);
}
