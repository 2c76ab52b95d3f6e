import type { RootContent } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { ensure } from '../../model/maps.ts';

export interface Tag {
  name: string;
  closes: boolean;
  source: string;
  position: RootContent['position'];
}

/** Makes the nodes that stand for an element. */
export type Build = (
  children: RootContent[],
  tag: Tag,
  closing: Tag,
) => RootContent | RootContent[];

export function readTag(node: RootContent): Tag | undefined {
  if (node.type !== 'html') return undefined;
  const [, slash, name] = /^<(\/?)([a-z][a-z\d]*)[\s/>]/i.exec(node.value) ?? [];
  return name
    ? {
        name: name.toLowerCase(),
        closes: slash === '/',
        source: node.value,
        position: node.position,
      }
    : undefined;
}

export function attributeOf(tag: Tag, name: string): string | undefined {
  const pattern = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i');
  const match = pattern.exec(tag.source);
  return match ? decodeString(match[1] ?? match[2] ?? match[3] ?? '') : undefined;
}

/**
 * Builds an element from each opening tag that has a closing one. A tag without its partner is
 * left as it is, since `<code>` or `<table>` alone is a placeholder in a sentence.
 */
export function pairTags(nodes: RootContent[], builders: Map<string, Build>): RootContent[] {
  const output: RootContent[] = [];
  const openings = new Map<string, { tag: Tag; index: number; node: RootContent }[]>();
  for (const node of nodes) {
    const tag = readTag(node);
    const build = tag && builders.get(tag.name);
    if (!tag || !build) {
      output.push(node);
      continue;
    }
    const stack = ensure(openings, tag.name, () => []);
    const opening = tag.closes ? stack.pop() : undefined;
    // An element that closed in between may have taken the opening tag in.
    if (opening && output[opening.index] === opening.node) {
      const children = output.splice(opening.index).slice(1);
      for (const built of [build(children, opening.tag, tag)].flat()) output.push(built);
      continue;
    }
    if (!tag.closes) stack.push({ tag, index: output.length, node });
    output.push(node);
  }
  return output;
}
