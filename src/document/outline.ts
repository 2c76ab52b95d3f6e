import { resultDescription } from '../model/implicit-outputs.ts';
import { isResource } from '../model/lookup.ts';
import type { Release } from '../model/release.ts';
import { withAnchor } from '../routes/names.ts';
import type { ListName } from '../routes/page-anchors.ts';
import type { PropertyNode } from '../routes/property-tree.ts';
import type { PageContext } from './page-context.ts';
import type { Spelled } from './release-context.ts';

export interface OutlineEntry {
  href: string;
  label: Spelled;
  isCode?: boolean;
  children: OutlineEntry[];
}

export interface OutlineHeading {
  depth: number;
  slug: string;
  text: string;
  /** What the section lists, when it is one of provdoc's own. */
  lists?: ListName | 'methods';
}

export function sideOf(list: ListName): 'input' | 'output' {
  return list === 'outputs' ? 'output' : 'input';
}

/** All that a manifest says is below `spec` and `status`, as all that a call gives is below its result. */
export function startsOpen(release: Release, { anchor, property }: PropertyNode): boolean {
  if (release.ecosystem === 'kubernetes') return anchor === 'spec' || anchor === 'status';
  return property.description === resultDescription;
}

export function documentOutline(page: PageContext, headings: OutlineHeading[]): OutlineEntry[] {
  const sections: OutlineEntry[] = [];
  for (const { depth, slug, text, lists } of headings) {
    const entry = {
      href: withAnchor('', page.anchors.heading(slug)),
      label: page.view.same(text),
      children: lists ? listedMembers(page, lists) : [],
    };
    if (depth === 2) sections.push(entry);
    else if (depth === 3) sections.at(-1)?.children.push(entry);
  }
  return sections;
}

function listedMembers({ view, page, anchors }: PageContext, list: ListName | 'methods') {
  const owner = page.kind === 'symbol' ? page.symbol : 'configuration';
  if (list === 'methods') {
    return (owner !== 'configuration' && isResource(owner) ? owner.methods : []).map((method) =>
      memberEntry(
        anchors.of(method),
        view.spell((spelling) => spelling.methodName(method)),
      ),
    );
  }
  const nodes = anchors
    .list(list)
    .nodes.flatMap((node) =>
      startsOpen(view.release, node) ? [node, ...(node.branches[0]?.nodes ?? [])] : node,
    );
  return nodes.map(({ property, anchor }) =>
    memberEntry(
      anchor,
      view.spell(
        (spelling) =>
          (anchor.includes('.') ? '.' : '') +
          spelling.propertyName(property, { owner, side: sideOf(list) }),
      ),
    ),
  );
}

export function memberEntry(anchor: string | undefined, label: Spelled): OutlineEntry {
  return { href: withAnchor('', anchor ?? ''), label, isCode: true, children: [] };
}
