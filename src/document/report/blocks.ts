import type { Severity, Use } from '../../diff/change.ts';
import type { Stretch } from '../changes/word-diff.ts';
import type { Inline } from '../text.ts';

/** What a check has found. No writer of it knows which check that was. */
export interface Report {
  /** Of the whole, where the blocks have one for each part. */
  summary: Omit<Summary, 'kind' | 'title'>;
  /** What a finding's subject, place and message are called. */
  columns: [string, string, string];
  /** For a writer that has no room for every finding. */
  leftOut: (count: number) => Inline[];
  blocks: ReportBlock[];
}

export type ReportBlock = Summary | Findings | Unread;

export interface Summary {
  kind: 'summary';
  title: string;
  verdict: string;
  counts?: string;
}

/** Those about one subject, the worst first. */
export interface Findings {
  kind: 'findings';
  subject: string;
  /** Such as `resource`. */
  label: string;
  reaches?: Reaches;
  findings: [Finding, ...Finding[]];
}

export interface Unread {
  kind: 'unread';
  title: string;
  /** It fails nothing. */
  isNote?: boolean;
  problems: { text: string; message: string; hint?: string; file?: string; line: number }[];
}

/** The first few symbols that lead to a type, and the words for the rest. */
export interface Reaches {
  named: string[];
  rest: string;
}

export interface Finding {
  /** Of a change, or of what a file holds. */
  severity: Severity | 'error' | 'warning';
  /** No schema proves it. */
  may?: true;
  /** Whether it is flagged even where it has no `uses`. */
  isUrgent: boolean;
  subject: string;
  /** Where findings are listed by file. */
  file?: string;
  /** A heading that sets it apart from those of its severity. */
  section?: string;
  /** Below the subject, or empty. */
  place: string;
  /** Backticks mark code, as they do in `advice`. */
  message: string;
  /** One value, or the old and the new. */
  values: string[];
  /** The author's words, for a writer that cannot show an edit. */
  notice?: string;
  edit: () => Edit | undefined;
  reaches?: Reaches;
  advice?: string;
  url?: string;
  /** `text` is as editors and terminals follow it. */
  uses: (Use & { text: string })[];
}

export type Edit =
  | { kind: 'words'; pieces: Piece[] }
  | { kind: 'lines'; label: string; pieces: Piece[]; note?: string };

export interface Piece {
  kind: Stretch['kind'];
  text: string;
}

/** How a report ranks and announces the findings of each severity, the worst first. */
const grades: Record<Finding['severity'] | 'mayBreak', Grade> = {
  error: { rank: 0, heading: 'Errors', level: 'error' },
  warning: { rank: 3, heading: 'Warnings', level: 'warning' },
  breaking: { rank: 0, heading: 'Breaking changes', level: 'error' },
  mayBreak: { rank: 1, heading: 'Changes that may break', level: 'warning' },
  accepted: { rank: 2, heading: 'Accepted breaks', level: 'notice' },
  compatible: { rank: 3, heading: 'Compatible changes', level: 'warning' },
  docs: { rank: 4, heading: 'Documentation changes', level: 'warning', isFolded: true },
};

export function gradeOf({ severity, may }: Pick<Finding, 'severity' | 'may'>): Grade {
  return grades[may && severity === 'breaking' ? 'mayBreak' : severity];
}

export interface Grade {
  rank: number;
  heading: string;
  level: 'error' | 'warning' | 'notice';
  isFolded?: boolean;
}
