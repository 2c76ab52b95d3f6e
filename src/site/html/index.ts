import type { Block, BlockWriters } from '../../document/blocks.ts';
import type { Badge, Inline, Link } from '../../document/text.ts';
import type { Spelled } from '../../model/language.ts';
import { changeWriters } from './changes.ts';
import { codeHtml, signatureHtml } from './code.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element, serialize } from './markup.ts';
import { descriptionHtml, proseHtml } from './prose.ts';
import { releasesHtml } from './releases.ts';
import { treeHtml } from './rows.ts';
import {
  badgesHtml,
  factList,
  factsHtml,
  inlineHtml,
  permalinkHtml,
  spelledHtml,
  wordsHtml,
} from './text.ts';

const noteClasses = {
  intro: 'boilerplate',
  meta: 'page-meta',
  empty: 'empty',
  example: 'example-note',
  change: 'change-note',
  parts: 'other-parts',
};

/** The blocks that a large provider has by the thousand, and those of changes. Astro components write the others. */
const bulkWriters = {
  ...changeWriters,
  anchors: ({ anchors }) => anchors.map((id) => element('span', { id })),
  code: codeHtml,
  signature: signatureHtml,
  releases: releasesHtml,
  rows: treeHtml,
  prose: ({ nodes }, context) => proseHtml(nodes, context),
  description: ({ text, isDeprecation }, context) => descriptionHtml(text, context, isDeprecation),
  heading: ({ depth, anchor, nodes }, context) =>
    element(`h${depth}`, { id: anchor }, proseHtml(nodes, context)),
  note: ({ role, text }) => {
    // The meta line spaces its children, and a sentence with a link must stay one of them.
    const isWrapped = role === 'meta' && text.length > 1;
    const content = text.map(inlineHtml);
    return element(
      'p',
      { class: noteClasses[role] },
      isWrapped ? element('span', {}, content) : content,
    );
  },
  facts: ({ role, facts }) => {
    if (role === 'kind') return element('div', { class: 'kind-facts' }, factsHtml(facts));
    if (role === 'constraints') return factsHtml(facts);
    return factList(facts, role === 'about' ? 'about' : 'facts type-facts');
  },
  repeats: ({ intro, groups }) =>
    element('div', { class: 'repeats' }, intro && element('p', {}, intro), factList(groups)),
} satisfies Partial<BlockWriters<HtmlContext, Content>>;

export type BulkKind = keyof typeof bulkWriters;

export type HtmlWriter = ReturnType<typeof htmlWriter>;

/** What components call for markup. Each function gives a string for `set:html`. */
export function htmlWriter(context: HtmlContext) {
  const writers: Pick<BlockWriters<HtmlContext, Content>, BulkKind> = bulkWriters;
  return {
    block: <Kind extends BulkKind>(block: Block<Kind>) =>
      serialize(writers[block.kind](block, context)),
    text: (...items: (Inline | Spelled)[]) =>
      serialize(items.map((item) => (Array.isArray(item) ? spelledHtml(item) : inlineHtml(item)))),
    badges: (badges: Badge[], milestones?: Link[]) => serialize(badgesHtml(badges, milestones)),
    memberHead: ({ depth, heading, badges, milestones, anchor }: Block<'member'>) =>
      serialize([
        element(`h${depth}`, {}, element('code', {}, wordsHtml(heading))),
        badgesHtml(badges, milestones),
        permalinkHtml(anchor),
      ]),
  };
}
