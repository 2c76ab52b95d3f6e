import type { ChangeKind, SubjectKind } from './change-kinds.ts';

/** What a team counts as breaking, and the breaks that it has agreed to. */
export interface Policy {
  /** The last one that matches a change decides its severity. */
  rules: Rule[];
  accept: Acceptance[];
}

/** The severities that provdoc or a rule can give. */
export const ruleSeverities = ['breaking', 'compatible', 'docs'] as const;

type RuleSeverity = (typeof ruleSeverities)[number];

/** A change matches when, for each key that is given, it has one of the values. */
export interface Selector {
  provider?: string[];
  /** With `*` for any text. */
  symbol?: string[];
  /** With `*` for any text. A path includes what lies below it. */
  path?: string[];
  kind?: ChangeKind[];
  subject?: SubjectKind[];
  list?: string[];
  detail?: string[];
  direction?: string[];
  moving?: ('true' | 'false')[];
  /** The severity without a policy. */
  was?: RuleSeverity[];
}

interface Rule extends Selector {
  severity: RuleSeverity;
}

export interface Acceptance extends Selector {
  reason: string;
  /** Where it is written, for a warning. */
  origin?: { file: string; place: string };
}
