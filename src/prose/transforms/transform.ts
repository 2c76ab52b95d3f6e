import type { Root } from 'mdast';
import type { ProseContext } from '../context.ts';
import type { LiftedCode, Phrase, Placeholders } from '../source/placeholders.ts';

export interface Origin {
  /** The Markdown that the tree's positions point into. */
  markdown: string;
  phrases: Placeholders<Phrase>;
  fences: Placeholders<LiftedCode>;
  context: ProseContext;
}

export type Transform = (tree: Root, origin: Origin) => void;
