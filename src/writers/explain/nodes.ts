import type { RootContent } from 'mdast';
import type { Block } from '../../document/blocks.ts';
import type { Field, FieldList } from '../../document/explain/fields.ts';
import type { Explanation } from '../../document/explain/index.ts';
import { type Badge, type Fact, type Link, wordsIn } from '../../document/text.ts';
import { type LanguageId, languageLabels } from '../../model/language.ts';
import { countOf } from '../../model/text.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { blockNodes, contextOf } from '../markdown/blocks.ts';
import { listing } from '../markdown/code.ts';
import {
  badgeOf,
  type Context,
  factLines,
  lineOf,
  linkOf,
  plain,
  stacked,
} from '../markdown/context.ts';
import { heading, inlineCode, joined, list, paragraphOf, strong } from '../markdown/nodes.ts';
import { deprecationNodes, descriptionNodes, proseNodes } from '../markdown/prose.ts';

/** What a tree says of a field beside its name and type. */
const factsInTree = /^(?:Always|Default|Allowed values|Known values)/;

export function contextIn(language: LanguageId): Context {
  return contextOf([language], { languages: [language], rowsAreHeadings: false });
}

/** With the sections that rows leave waiting. */
export function nodesOfBlocks(blocks: Block[], context: Context): RootContent[] {
  return [...blockNodes(blocks, context), ...context.waiting.splice(0).flat()];
}

/** The tree that both the terminal's text and the Markdown are written from. */
export function explanationNodes(explanation: Explanation): RootContent[] {
  const { title, name, label, type, provider, version, language, isTree, url } = explanation;
  const {
    badges = [],
    milestones = [],
    deprecation = [],
    facts = [],
    signature = [],
  } = explanation;
  const { description, lists = [], example, importing = [], history } = explanation;
  const context = contextIn(language);
  const section = (words: string, nodes: RootContent[]) =>
    nodes.length > 0 ? [heading(2, [text(words)]), ...nodes] : [];
  const warning = proseNodes(deprecation, context);
  return [
    heading(1, [text(title)]),
    ...stacked([
      joined([
        plain(label),
        type ? [inlineCode(type)] : [],
        ...marksOf(badges, milestones, context),
      ]),
      joined([
        name === title ? [] : [inlineCode(name)],
        plain(`${provider} ${version}`),
        plain(languageLabels[language]),
      ]),
    ]),
    ...(warning.length > 0
      ? [{ type: 'callout', tone: 'warning', title: 'Deprecated', children: warning } as const]
      : []),
    ...nodesOfBlocks(description, context),
    ...stacked(factLines(facts, context)),
    ...section('Signature', nodesOfBlocks(signature, context)),
    ...lists.flatMap((each) => section(each.title, listNodes(each, isTree, context))),
    ...section('Example', example ? [listing(example)] : []),
    ...section('Import', nodesOfBlocks(importing, context)),
    ...section('History', historyNodes(history, context)),
    paragraph([text('Page: '), inlineCode(url)]),
  ];
}

export function typeOf(field: Field): string {
  return (field.head().type[0]?.value ?? []).map((piece) => piece.text).join('');
}

/** One list, whose lines stand alone, as nothing but words tells a path from what happened to it. */
function historyNodes(history: Explanation['history'], context: Context) {
  const lines = (history?.releases ?? []).flatMap(({ text: version, changes, leftOut }) => [
    ...changes.map(({ severity, text: parts }) => {
      const gap = parts.indexOf(' ');
      const halves = [parts.slice(0, gap), parts.slice(gap + 1)].map((half) =>
        lineOf(half, context),
      );
      return joined([plain(wordsIn(version)), plain(severity), ...halves]);
    }),
    ...(leftOut > 0 ? [joined([wordsIn(version), `and ${leftOut} more`].map(plain))] : []),
  ]);
  return list(lines.map(paragraphOf));
}

function listNodes({ fields, repeats = [] }: FieldList, isTree: boolean, context: Context) {
  const items = fields.map((field) => (isTree ? branchNodes : fieldNodes)(field, context));
  const again = joined(
    repeats.map((name) => [inlineCode(name)]),
    ', ',
  );
  const tight = (node: ReturnType<typeof list>[number]) => ({
    ...node,
    spread: false,
    children: node.children.map((item) => ({ ...item, spread: false })),
  });
  return [
    ...(isTree ? list(items).map(tight) : list(items)),
    ...paragraphOf(again.length > 0 ? [text('These come back too: '), ...again] : []),
  ];
}

function headLines(field: Field, context: Context, milestones: Link[] = []) {
  const { name, badges } = field.head();
  return [
    [strong([inlineCode(wordsIn(name))])],
    [inlineCode(typeOf(field))],
    ...marksOf(badges, milestones, context),
  ];
}

/** Without colour, "deprecated" would only repeat "deprecated in 1.1.0". */
function marksOf(badges: Badge[], milestones: Link[], context: Context) {
  const isDated = ({ label }: Badge) => milestones.some((it) => wordsIn(it.text).includes(label));
  return [
    ...badges.filter((badge) => !isDated(badge)).map(badgeOf),
    ...milestones.map((milestone) => linkOf(milestone, context)),
  ];
}

function fieldNodes(field: Field, context: Context): RootContent[] {
  const head = joined([
    ...headLines(field, context, field.milestones),
    plain(field.childCount > 0 && countOf(field.childCount, 'field')),
  ]);
  return [
    paragraph(head),
    ...deprecationNodes(field.deprecation, context),
    ...descriptionNodes(field.description, context),
    ...stacked(factLines(field.head().facts, context)),
  ];
}

function branchNodes(field: Field, context: Context): RootContent[] {
  const facts = field.head().facts.filter(({ label }: Fact) => factsInTree.test(label));
  const sameAs = field.sameAs ? [text('fields as in '), inlineCode(field.sameAs)] : [];
  const below = field.lists.flatMap((each): RootContent[] => [
    ...paragraphOf(plain(each.title && `${each.title}:`)),
    ...listNodes(each, true, context),
  ]);
  return [
    paragraph(joined([...headLines(field, context), sameAs, ...factLines(facts, context)])),
    ...below,
  ];
}
