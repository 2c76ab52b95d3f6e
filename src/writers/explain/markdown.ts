import type { RootContent } from 'mdast';
import { escapeControls } from '../../model/controls.ts';
import { plainMarkdown } from '../markdown/twin.ts';

/** Links within the site become words, which are names to ask for next. */
export function compactMarkdown(nodes: RootContent[]): string {
  return escapeControls(plainMarkdown(nodes, () => undefined));
}
