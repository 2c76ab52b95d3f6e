import type { LanguageId } from '../model/language.ts';
import type { Block, Row } from './blocks.ts';
import type { ReportBlock } from './report/blocks.ts';
import type { Badge, Fact, Inline, Link } from './text.ts';

/** A document that is no page: what a command or a tool says. It has no links within a site. */
export interface Answer {
  /** Names and code are in this one. */
  language?: LanguageId;
  blocks: AnswerBlock[];
}

/** The blocks of pages and of reports, and those that only answers have. */
export type AnswerBlock =
  | Block
  | ReportBlock
  | Topic
  | AnswerSection
  | FieldList
  | { kind: 'title'; text: Inline }
  /** Each item is a few phrases, of which empty ones are left out. */
  | { kind: 'list'; items: Inline[][][] };

/** What is explained. */
export interface Topic {
  kind: 'topic';
  /** The name that leads here and nowhere else. */
  name: string;
  /** As the language spells it. */
  title: string;
  /** Such as `Resource` or `Field`. */
  label: string;
  provider: string;
  version: string;
  language: LanguageId;
  url: string;
  type?: string;
  badges?: Badge[];
  milestones?: Link[];
}

/** Left out if it has nothing. */
export interface AnswerSection {
  kind: 'section';
  role: 'description' | 'signature' | 'example' | 'import' | 'history';
  title?: string;
  blocks: Block[];
}

export interface FieldList {
  kind: 'fields';
  /** Empty for the one list below a field of a tree. */
  title: string;
  fields: Field[];
  /** It goes to every depth, with one line for each field. */
  isTree: boolean;
  /** The inputs that come back as outputs too. */
  repeats?: string[];
}

/** A row, with what lies below it in place of the page's branches. */
export interface Field extends Omit<Row, 'anchor' | 'branches'> {
  type: string;
  /** How many fields lie directly below. */
  childCount: number;
  /** Only in a tree. */
  tree?: {
    /** The few that its line has room for. */
    facts: Fact[];
    lists: FieldList[];
    /** The path at which its type's fields have been listed already. */
    sameAs?: string;
  };
}
