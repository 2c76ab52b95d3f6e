import type { JsonValue, Scalar } from '../model/property.ts';
import type { SymbolKind } from '../model/symbol.ts';

/** Worst first. */
export const severities = ['breaking', 'compatible', 'docs'] as const;

export type Severity = (typeof severities)[number];

export type ChangeKind =
  | `${'symbol' | 'property' | 'method' | 'type' | 'enum-value' | 'api-version'}-${'added' | 'removed'}`
  | `${'symbol' | 'type'}-renamed`
  | `${'type' | 'required' | 'default' | 'secret' | 'replace' | 'deprecation'}-changed`
  | `${'constraint' | 'rule' | 'scope' | 'served' | 'storage' | 'nesting'}-changed`
  | `${'access' | 'signature' | 'kind' | 'name' | 'alias' | 'metadata'}-changed`
  | `${'description' | 'example'}-changed`;

/** One difference between two releases, as plain JSON. */
export interface Change {
  severity: Severity;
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
  subject: Subject;
  /** The wire names that lead from the subject to the property, through anonymous types only. */
  steps: string[];
  /** The subject's lists in which the first step changed alike. */
  lists?: ('inputs' | 'outputs' | 'state' | 'listInputs' | 'identity')[];
  /** A sentence that names those lists, where the path does not tell them. */
  whereabouts?: string;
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
  /** For a named type: the symbols that lead to it, each by its shortest path. */
  reaches?: { symbol: string; kind: SymbolKind; path: string | null }[];
}

/** What `diff --format json` and the API show of a change. */
export interface PublicChange extends Pick<
  Change,
  'severity' | 'kind' | 'symbol' | 'path' | 'before' | 'after' | 'reason' | 'lists' | 'successor'
> {
  reaches: { symbol: string; path: string | null }[];
}

export interface Subject {
  /** `overview` is the provider's own description and configuration; its token is the name. */
  kind: SymbolKind | 'type' | 'overview' | 'guide';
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

export function countBySeverity(changes: Change[]): Record<Severity, number> {
  const counts = { breaking: 0, compatible: 0, docs: 0 };
  for (const { severity } of changes) counts[severity]++;
  return counts;
}
