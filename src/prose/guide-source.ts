import type { Nodes, Root } from 'mdast';
import { InputError, type Problem } from '../model/problem.ts';

/** An author's own page, as it was parsed. */
export interface GuideSource {
  /** How messages name the file. */
  label: string;
  /** The file's name, without its extension. */
  name: string;
  text: string;
  isMdx: boolean;
  tree: Root;
  frontMatter: { title?: string; description?: string };
  /** What has been found wrong with it so far. */
  problems: Problem[];
}

export const mdxHint =
  'In MDX, < opens a tag and { an expression. Write \\< and \\{ for the characters, or name the file .md.';

export function originOf({ label }: GuideSource, { position }: Nodes) {
  return { file: label, place: position && `line ${position.start.line}` };
}

/** Notes bad input at a node and goes on, so that one build reports all of it. */
export function attempt(source: GuideSource, node: Nodes, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const origin = originOf(source, node);
    source.problems.push(...error.problems.map((problem) => ({ ...problem, ...origin })));
  }
}
