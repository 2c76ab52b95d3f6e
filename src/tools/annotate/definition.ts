import type { Value } from '../../values/tree.ts';

/** A definition in the file, and where the site documents it. */
export interface Definition {
  node: Value | undefined;
  href: string;
  /** Its description, when it has none of its own but is read as having this. */
  inherited?: string;
  /** What goes between a description and the link, when a paragraph break will not always do. */
  breakAfter?: (description: string) => string;
}
