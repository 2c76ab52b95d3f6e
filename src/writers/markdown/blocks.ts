import type { RootContent } from 'mdast';
import { type Block, type BlockWriters, type Document, writeBlock } from '../../document/blocks.ts';
import type { LanguageId } from '../../model/language.ts';
import { gather } from '../../model/maps.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { changeWriters, severityLine } from './changes.ts';
import { codeNodes, inTabs, listing, valuesIn } from './code.ts';
import { badgeOf, type Context, factLines, lineOf, linkOf, plain } from './context.ts';
import { spelled, stacked } from './context.ts';
import { heading, inlineCode, joined, type Line, link, paragraphOf } from './nodes.ts';
import { bullets, codeList, strong, table } from './nodes.ts';
import { deprecationNodes, descriptionNodes, proseNodes } from './prose.ts';
import { rowNodes } from './rows.ts';

export interface PageOptions extends Pick<Context, 'rowsAreHeadings' | 'isBrief'> {
  /** A page that has none of them keeps its own. */
  languages?: LanguageId[];
  shift?: number;
}

/** A page's title, and all that follows it. */
export function pageNodes(document: Document, options: PageOptions) {
  const context = contextOf(document.languages, options);
  const nodes = blockNodes([...document.lead, ...document.blocks], context);
  return {
    title: spelled(document.heading, context),
    trail: joined(
      document.trail.slice(0, -1).map((step) => linkOf(step, context)),
      ' › ',
    ),
    nodes: [...nodes, ...context.waiting.flat()],
  };
}

export function contextOf(offered: LanguageId[], options: PageOptions): Context {
  const { shift = 0 } = options;
  const chosen = options.languages?.filter((language) => offered.includes(language));
  return {
    ...options,
    languages: chosen?.length ? chosen : offered,
    isNarrowed: Boolean(chosen?.length),
    shift,
    depth: 1 + shift,
    sections: new Map(),
    waiting: [],
  };
}

export function blockNodes(blocks: Block[], context: Context): RootContent[] {
  return gather(blocks, (block) => writeBlock(writers, block, context));
}

/** A heading, after the sections that waited for it. */
function headingAt(depth: number, line: Line, anchor: string | undefined, context: Context) {
  context.depth = depth + context.shift;
  return [...context.waiting.splice(0).flat(), heading(context.depth, line, anchor)];
}

export const writers: BlockWriters<Context, RootContent[]> = {
  ...changeWriters,
  meta: (
    { label, isDeprecated, token, milestones = [], version, contents, source, edit },
    context,
  ) =>
    paragraphOf(
      joined([
        plain(label),
        isDeprecated ? badgeOf({ label: 'deprecated', tone: 'deprecated' }) : [],
        token ? [inlineCode(token)] : [],
        ...milestones.map((milestone) => linkOf(milestone, context)),
        plain(version),
        plain(contents),
        source ? linkOf({ text: 'Source', href: source }, context) : [],
        edit ? linkOf({ text: 'Edit this page', href: edit }, context) : [],
      ]),
    ),
  // A link to an anchor that a file lacks already leads to its top.
  anchors: () => [],
  aliases: ({ names }) => [paragraph([text('Formerly '), ...codeList(names)])],
  apiVersions: ({ versions, comparison }, context) => {
    const lines = versions.map((version) => [
      ...(version.isCurrent
        ? [strong(lineOf([{ text: version.text }], context))]
        : linkOf(version, context)),
      ...plain(version.status && ` (${version.status})`),
    ]);
    const all = joined([...lines, comparison ? linkOf(comparison, context) : []]);
    return [paragraph([text('API versions: '), ...all])];
  },
  heading: ({ depth, nodes, anchor }, context) =>
    headingAt(depth, proseNodes(nodes, context) as Line, anchor, context),
  prose: ({ nodes }, context) => proseNodes(nodes, context),
  description: ({ text: description, isDeprecation }, context) =>
    (isDeprecation ? deprecationNodes : descriptionNodes)(description, context),
  note: ({ text: parts }, context) => paragraphOf(lineOf(parts, context)),
  facts: ({ facts }, context) => stacked(factLines(facts, context)),
  code: codeNodes,
  signature: ({ snippets }, { languages }) =>
    inTabs(languages, (language) => valuesIn(snippets, language).map(listing)),
  example: ({ title, isOpen = false, isGenerated, blocks }, context) => {
    if (context.isBrief && isGenerated && !isOpen) return [];
    const children = blockNodes(blocks, { ...context });
    const name = title || 'Example';
    if (isOpen) return [paragraph([strong([text(name)])]), ...children];
    return [{ type: 'fold', title: name, isOpen, children }];
  },
  rows: ({ rows }, context) => {
    const [own, sections] = rowNodes(rows, context);
    context.waiting.push(sections);
    return own;
  },
  repeats: ({ intro, groups }, context) => [
    ...paragraphOf(plain(intro)),
    ...stacked(factLines(groups, context)),
  ],
  table: ({ columns, rows }, context) =>
    table(
      columns.map(plain),
      rows.map((row) => row.map((cell) => lineOf(cell, context))),
    ),
  member: ({ depth, heading: name, anchor, badges, milestones, ...member }, context) => [
    ...headingAt(depth, [inlineCode(spelled(name, context))], anchor, context),
    ...paragraphOf(
      joined([...badges.map(badgeOf), ...milestones.map((it) => linkOf(it, context))]),
    ),
    ...deprecationNodes(member.deprecation, context),
    ...blockNodes(member.authored, { ...context }),
    ...blockNodes(member.blocks(), { ...context }),
  ],
  index: ({ title, entries }, context) => {
    const rows = entries.map((entry) => [
      [
        ...(entry.isCurrent ? lineOf([{ text: entry.text }], context) : linkOf(entry, context)),
        ...plain(entry.isDeprecated && ' (deprecated)'),
        ...plain(entry.tag && ` (${entry.tag})`),
      ],
      plain(entry.summary),
    ]);
    return [
      ...paragraphOf(title ? [strong([text(title)])] : []),
      ...(entries.some(({ summary }) => summary)
        ? table(['Name', 'Summary'].map(plain), rows)
        : bullets(rows.map((row) => row.flat()))),
    ];
  },
  history: ({ releases }, context) =>
    releases.flatMap((release) => [
      paragraph([strong(linkOf(release, context))]),
      ...bullets([
        ...release.changes.map(({ href, text: parts, ...graded }) =>
          joined([severityLine(graded), link(href, lineOf(parts, context))]),
        ),
        ...(release.leftOut > 0 ? [link(release.href, plain(`and ${release.leftOut} more`))] : []),
      ]),
    ]),
  providers: ({ providers }) =>
    table(
      ['Provider', 'Ecosystem', 'Version', 'Contents', 'Summary'].map(plain),
      providers.map(({ title, href, ecosystem, latestVersion, contents, summary }) => [
        link(href, [text(title)]),
        ...[ecosystem, latestVersion, contents, summary].map(plain),
      ]),
    ),
  part: ({ blocks }, context) => blockNodes(blocks(), context),
};
