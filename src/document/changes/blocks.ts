import type { ReleaseNotes, ReleaseOrigin } from '../../model/release.ts';
import type { Change, Counts, Graded, Severity } from '../../diff/change.ts';
import type { LanguageId, Spelled } from '../../model/language.ts';
import type { Description, Inline, Link, Span, Words } from '../text.ts';
import type { Hunk } from './line-diff.ts';
import type { Stretch } from './word-diff.ts';

/** The blocks of changelogs and comparisons. */
export interface ChangeBlocks {
  verdict: { tone: Severity | 'none'; headline: string; advice: string; counts: Counts };
  /** Changes in full. `subjects` is their table of contents, and is empty for a single one. */
  changes: {
    /** Of the whole comparison, as the filter looks through every part. */
    counts: Counts;
    subjects: () => SubjectEntry[];
    sections: ChangeSection[];
    /** Set when these are one part of a comparison: its page, and the first page. */
    part?: { title: string; href: string; wholeHref: string };
  };
  /** The pages of a comparison that is too long for one. */
  changeParts: { parts: (Link & { counts: Counts; isCurrent: boolean })[] };
  neighbours: { links: (Link & { rel: 'prev' | 'next' })[] };
}

/** With what their relative links need. */
export type NotesSource = ReleaseNotes & { origin?: ReleaseOrigin };

/** A release in the changelog. */
export interface ReleaseEntry<Notes = Description> {
  version: string;
  href: string;
  isLatest: boolean;
  isUnreleased?: boolean;
  /** Such as `2024-05-31`. */
  day?: string;
  notes?: Notes;
  /** What changed since the release before it. The first release has none. */
  fromPrevious?: Link & { counts: Counts };
  /** For the breaks among those changes. */
  upgradeGuide?: Link;
  /** What an upgrade from it to the latest changes. */
  toLatest?: Link & { counts: Counts };
}

/** A changed symbol or type, in a list of them. */
export interface SubjectEntry extends Link {
  /** Its kind and module. */
  about: string;
  /** Worst first. */
  severities: Severity[];
  /** Set where its only breaks are unproved. */
  may?: Graded['may'];
  effects: [effect: string, count: number][];
}

/** A changed symbol or type, with its changes. */
export interface ChangeSection {
  anchor: string;
  /** The wire name. */
  name: string;
  label: string;
  module: string;
  details: () => {
    heading: Words;
    /** Its page in the reference. */
    href?: string;
    /** The first few symbols that lead to a type, each with the path by which it does. */
    reaches: { name: Words; href?: string; path?: Words }[];
    moreReaches?: string;
  };
  rows: ChangeRow[];
  /** Many mild changes, set aside so that they do not bury breaking ones. */
  folded: ChangeRow[];
}

export interface ChangeRow {
  anchor: string;
  /** The wire names of its subject and path. */
  name: string;
  change: Change;
  /** What happened, in two or three words. */
  label: string;
  /** Empty where the label and the difference say it all. */
  reason: Inline[];
  details: () => {
    /** Below the subject. Absent for a change of the subject itself. */
    path?: Words;
    type?: Words;
    /** An enum member's value. */
    member?: string;
    /** The changed thing in the reference, of the newer side if that has it. */
    href?: string;
    /** For an API version that retires: a link to the one that takes over. */
    successor?: Span;
    difference?: Difference;
    /** For a break: what a user's code says before and after. */
    code?: Difference;
  };
}

export type Difference =
  | { kind: 'values'; before?: Words; after?: Words }
  /** A language's stretches are absent where its words are the same. */
  | { kind: 'words'; variants: Spelled<Stretch[] | undefined>; sameNote: string }
  | {
      kind: 'lines';
      caption?: string;
      note?: { languages: LanguageId[]; text: string };
      listings: LineListing[];
    };

/** The line differences of an example in one language or syntax. */
export interface LineListing {
  /** Set when it is one of the page's languages. */
  language?: LanguageId;
  label: string;
  syntax: string;
  older: string[];
  newer: string[];
  hunks: Hunk[];
}
