import type { ReleaseInfo } from '../../../document/release-context.ts';
import type { LanguageId } from '../../../model/language.ts';
import type { Policy } from '../../../model/policy.ts';
import type { PartWords } from '../../html/change-words.ts';

/** What the compare page knows of its provider. */
export interface ComparedProvider {
  /** Of the page. */
  languages: LanguageId[];
  /** Newest first. */
  releases: ReleaseInfo[];
  latestVersion: string;
  name: string;
  policy?: Policy;
}

/** What the page asks its worker for. */
export interface Question {
  wanted: keyof Answers;
  provider: ComparedProvider;
  before: ReleaseInfo;
  after: ReleaseInfo;
  /** What the addresses of the comparison's pages start with. */
  root: string;
  /** The path of a page of a split comparison. */
  part: string;
}

export interface Answers {
  page: { title: string; heading: string; lead: string; html: string };
  words: PartWords[];
}
