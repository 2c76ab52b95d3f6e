import type {
  ChangeKind,
  Detail,
  Direction,
  SubjectKind,
  SymbolList,
} from '../model/change-kinds.ts';
import type { JsonValue, Scalar } from '../model/property.ts';
import type { SymbolKind } from '../model/symbol.ts';

/** Worst first. A break is `accepted` when a policy names it. */
export const severities = ['breaking', 'accepted', 'compatible', 'docs'] as const;

export type Severity = (typeof severities)[number];

/** One difference between two releases, as plain JSON. */
export interface Change {
  severity: Severity;
  /** No schema proves it. The severity is the one that it would have. */
  may?: true;
  kind: ChangeKind;
  /** The token of the symbol or named type: the new one, unless it was removed. */
  symbol: string;
  /** `steps` joined by dots, or null when there are none. */
  path: string | null;
  /**
   * Null where there is nothing. A description is its Markdown without the examples, and an
   * example is an `ExampleCode`.
   */
  before: JsonValue;
  after: JsonValue;
  /** One line that says what happened and why it has this severity. Backticks mark code. */
  reason: string;
  /** Where a policy changed the severity: the one without it. */
  was?: Severity;
  subject: Subject;
  /** The wire names that lead from the subject to the property, through anonymous types only. */
  steps: string[];
  /** The subject's lists in which the first step changed alike. */
  lists?: SymbolList[];
  /** A sentence that names those lists, where the path does not tell them. */
  whereabouts?: string;
  /** Lets a policy tell changes of one kind apart. */
  detail?: Detail;
  /** For a constraint that `detail` names, and for a new property that is required. */
  direction?: Direction;
  /** The method that changed, or that the steps start from. */
  method?: string;
  /** The value of the enum member whose name, description or deprecation changed. */
  member?: Scalar;
  /**
   * The token of the API version that users of `symbol` must move to. It is set on the change that
   * retires `symbol`, and on each change that the move brings, whose `after` is the successor's.
   */
  successor?: string;
  /** For a new API version: the one that the older release preferred. */
  predecessor?: { token: string; version: string };
  /** For a removed property: the names that lead from its parent to what probably replaces it. */
  replacement?: string[];
  /** The replacement lies outside the parent, so its names lead from the subject. */
  leavesParent?: true;
  /** For a named type: the symbols that lead to it, each by its shortest path. */
  reaches?: { symbol: string; kind: SymbolKind; path: string | null }[];
  /** Which of a value's constraints changed, and within how many lists and maps that value lies. */
  keyword?: { name: string; depth: number };
  /** The lines of the user's files that it touches. */
  uses?: Use[];
  /** What to write on those lines instead. */
  advice?: string;
  /** Where a site documents it. */
  url?: string;
}

export interface Use {
  file: string;
  /** Counted from 1. */
  line: number;
  /** Such as `aws_instance.web`. */
  object?: string;
  /** It depends on an expression, or on code that was not read. */
  may?: true;
}

/** What `diff --format json` and the API show of a change. */
export interface PublicChange
  extends
    Pick<
      Change,
      | 'severity'
      | 'may'
      | 'kind'
      | 'symbol'
      | 'path'
      | 'before'
      | 'after'
      | 'reason'
      | 'lists'
      | 'successor'
    >,
    Pick<Change, 'uses' | 'advice' | 'url'> {
  reaches: { symbol: string; path: string | null }[];
}

export interface Subject {
  kind: SubjectKind;
  name: string;
  module: string;
  /** The token in the older release, when it differs. */
  formerToken?: string;
}

// An alias, because an interface does not count as JSON.
export type ExampleCode = {
  title: string | null;
  /** Only those that differ. The key is a language, or for other code its syntax. */
  code: [key: string, code: string][];
};

export function effectOf({ kind }: Change): 'added' | 'removed' | 'changed' {
  return kind.endsWith('-added') ? 'added' : kind.endsWith('-removed') ? 'removed' : 'changed';
}

/** Whether it ends an API version, by removing it or by serving it no longer. */
export function isRetirement({ kind, after }: Change): boolean {
  return kind === 'api-version-removed' || (kind === 'served-changed' && after === false);
}

/** Whether it breaks something, be that accepted or not. */
export function isBreak({ severity }: Change): boolean {
  return severity === 'breaking' || severity === 'accepted';
}

/** Where in its symbol a change is, such as `issueToken().ttl`. Empty for the symbol itself. */
export function placeOf(change: Change): string {
  return namesOfPlace(change).join('.');
}

/** Its steps, after the method that they start from. */
export function namesOfPlace({ method, steps }: Change): string[] {
  return method === undefined ? steps : [`${method}()`, ...steps];
}

/** The severities to show a count for. `accepted` would puzzle those who have no policy. */
export function shownSeverities(counts: Record<Severity, number>): Severity[] {
  return severities.filter((severity) => severity !== 'accepted' || counts.accepted > 0);
}

export type Graded = Pick<Change, 'severity' | 'may'>;

/** Only a break needs a word of its own: the reason of any other change tells the doubt. */
export function severityLabel({ severity, may }: { severity: string; may?: boolean }): string {
  return may && severity === 'breaking' ? 'may break' : severity;
}

export interface Counts extends Record<Severity, number> {
  /** How many of the breaking ones no schema proves. */
  mayBreak?: number;
  /** Why there may be more changes than these. */
  gap?: Gap;
}

export function countBySeverity(changes: Graded[], gap?: Gap): Counts {
  const counts: Counts = { breaking: 0, accepted: 0, compatible: 0, docs: 0, ...(gap && { gap }) };
  for (const { severity, may } of changes) {
    counts[severity]++;
    if (may && severity === 'breaking') counts.mayBreak = (counts.mayBreak ?? 0) + 1;
  }
  return counts;
}

/** A side has only its docs, or a part of it could not be read. */
export type Gap = 'docs' | 'part';
