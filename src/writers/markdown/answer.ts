// An answer as a Markdown tree, from which the terminal's text is laid out too.
import type { RootContent } from 'mdast';
import { severityLabel } from '../../diff/change.ts';
import type { Answer, AnswerBlock, Field, FieldList, Topic } from '../../document/answer.ts';
import type { Block } from '../../document/blocks.ts';
import type { Findings } from '../../document/report/blocks.ts';
import { type Badge, code, type Link, withCode, wordsIn } from '../../document/text.ts';
import { languageLabels } from '../../model/language.ts';
import { countOf } from '../../model/text.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { blockNodes, contextOf } from './blocks.ts';
import { badgeOf, type Context, factLines, lineOf, linkOf, plain, stacked } from './context.ts';
import { bullets, codeList, heading, inlineCode, joined, list, paragraphOf } from './nodes.ts';
import { strong } from './nodes.ts';
import { deprecationNodes, descriptionNodes } from './prose.ts';

export function answerNodes({ language = 'yaml', blocks }: Answer): RootContent[] {
  const context = contextOf([language], { languages: [language], rowsAreHeadings: false });
  return allNodes(blocks, context);
}

/** With the sections that rows leave waiting. */
function allNodes(blocks: AnswerBlock[], context: Context): RootContent[] {
  const nodes = blocks.flatMap((block) => nodesOf(block, context));
  return [...nodes, ...context.waiting.splice(0).flat()];
}

function nodesOf(block: AnswerBlock, context: Context): RootContent[] {
  switch (block.kind) {
    case 'title':
      return [heading(1, lineOf([block.text], context))];
    case 'topic':
      return topicNodes(block, context);
    case 'section':
      return titled(block.title, allNodes(block.blocks, context));
    case 'fields':
      return titled(block.title, listNodes(block, context));
    case 'list':
      return bullets(block.items.map((item) => joined(item.map((it) => lineOf(it, context)))));
    case 'history':
      return historyNodes(block, context);
    case 'summary':
      return [
        heading(1, [text(block.title)]),
        paragraph(joined([block.verdict, block.counts].map(plain), ' ')),
      ];
    case 'findings':
      return findingNodes(block, context);
    case 'unread':
      return titled(block.title, bullets(block.problems.map((problem) => plain(problem.text))));
    default:
      return blockNodes([block], context);
  }
}

function titled(title: string | undefined, nodes: RootContent[]): RootContent[] {
  return title && nodes.length > 0 ? [heading(2, [text(title)]), ...nodes] : nodes;
}

function topicNodes(topic: Topic, context: Context): RootContent[] {
  const { title, name, label, type, provider, version, language } = topic;
  const marks = marksOf(topic.badges ?? [], topic.milestones ?? [], context);
  const release = [`${provider} ${version}`, languageLabels[language]].map(plain);
  return [
    heading(1, [text(title)]),
    ...stacked([
      joined([plain(label), type ? [inlineCode(type)] : [], ...marks]),
      joined([name === title ? [] : [inlineCode(name)], ...release]),
    ]),
  ];
}

function findingNodes({ subject, reaches, findings }: Findings, context: Context): RootContent[] {
  const lines = findings.map(({ severity, may, place, message, values, uses }) =>
    joined([
      plain(severityLabel({ severity, may })),
      place ? lineOf([code(place)], context) : [],
      lineOf(withCode(message), context),
      codeList(values, ' → '),
      codeList(uses.map((use) => use.text)),
    ]),
  );
  return [
    heading(2, [inlineCode(subject)]),
    ...paragraphOf(
      reaches ? [text('Reaches '), ...codeList(reaches.named), ...plain(reaches.rest)] : [],
    ),
    ...bullets(lines),
  ];
}

/** One list, whose lines stand alone, as nothing but words tells a path from what happened to it. */
function historyNodes({ releases }: Block<'history'>, context: Context): RootContent[] {
  const lines = releases.flatMap(({ text: version, changes, leftOut }) => [
    ...changes.map(({ severity, may, text: parts }) => {
      const gap = parts.indexOf(' ');
      const halves = gap === -1 ? [parts] : [parts.slice(0, gap), parts.slice(gap + 1)];
      const phrases = halves.map((half) => lineOf(half, context));
      return joined([plain(wordsIn(version)), plain(severityLabel({ severity, may })), ...phrases]);
    }),
    ...(leftOut > 0 ? [joined([wordsIn(version), `and ${leftOut} more`].map(plain))] : []),
  ]);
  return bullets(lines);
}

function listNodes({ fields, isTree, repeats = [] }: FieldList, context: Context): RootContent[] {
  const items = fields.map((field) => (isTree ? branchNodes : fieldNodes)(field, context));
  return [
    ...list(items, { isTight: isTree }),
    ...paragraphOf(repeats.length > 0 ? [text('These come back too: '), ...codeList(repeats)] : []),
  ];
}

function headLines(field: Field, context: Context, milestones: Link[] = []) {
  const { name, badges } = field.head();
  return [
    [strong([inlineCode(wordsIn(name))])],
    [inlineCode(field.type)],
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
  const count = plain(field.childCount > 0 && countOf(field.childCount, 'field'));
  return [
    paragraph(joined([...headLines(field, context, field.milestones), count])),
    ...deprecationNodes(field.deprecation, context),
    ...descriptionNodes(field.description, context),
    ...stacked(factLines(field.head().facts, context)),
  ];
}

function branchNodes(field: Field, context: Context): RootContent[] {
  const { facts = [], lists = [], sameAs } = field.tree ?? {};
  const elsewhere = sameAs ? [text('fields as in '), inlineCode(sameAs)] : [];
  return [
    paragraph(joined([...headLines(field, context), elsewhere, ...factLines(facts, context)])),
    ...lists.flatMap((each) => [
      ...paragraphOf(plain(each.title && `${each.title}:`)),
      ...listNodes(each, context),
    ]),
  ];
}
