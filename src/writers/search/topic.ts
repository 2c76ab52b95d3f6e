import type { Member, SearchSubject } from '../../query/entry.ts';

/** All that is indexed of one page or type. */
export interface Topic {
  subject: SearchSubject;
  /** A repeat is found by a path from its subject, but not by its name alone. */
  members: { member: Member; isRepeat: boolean }[];
  sections: Section[];
}

/** Plain text under an anchor. */
export interface Section {
  /** Absent where the text is the subject's own, and not a member's. */
  kind?: Member['kind'];
  /** Empty for the top of the page. */
  anchor: string;
  title: string;
  text: string;
}
