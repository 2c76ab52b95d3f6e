import type { Root } from 'mdast';
import type { ProseContext } from '../context.ts';
import type { LiftedCode, Phrase, Placeholders } from '../source/placeholders.ts';

/** What a tree was parsed from, and what was kept aside meanwhile. */
export interface Parsing {
  /** The Markdown that the tree's positions point into. */
  markdown: string;
  phrases: Placeholders<Phrase>;
  fences: Placeholders<LiftedCode>;
  context: ProseContext;
}

export type Transform = (tree: Root, parsing: Parsing) => void;
