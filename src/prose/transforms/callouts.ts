import type { Paragraph, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { upperFirst } from '../../model/text.ts';
import { element, rewriteNodes, text } from '../nodes.ts';
import type { Transform } from './transform.ts';

const kindsByLabel = new Map(
  Object.entries({
    note: 'note',
    notes: 'note',
    'please note': 'note',
    notice: 'note',
    info: 'note',
    information: 'note',
    tip: 'tip',
    hint: 'tip',
    important: 'warning',
    attention: 'warning',
    warning: 'warning',
    deprecated: 'warning',
    caution: 'danger',
    danger: 'danger',
  }),
);

const labelsByArrow = new Map(Object.entries({ '->': 'note', '~>': 'warning', '!>': 'danger' }));

/** Recognises labelled block quotes, GitHub's alerts and Terraform's arrows. */
export const markCallouts: Transform = (tree) => {
  rewriteNodes(tree, (node) => {
    if (node.type === 'paragraph') {
      const kind = labelsByArrow.get(takeText(node, /^([-~!]>)\s*/) ?? '');
      // The arrow sets the colour. As a title, "Danger" would overstate most of these.
      return kind
        ? callout(kind, takeLabel(node) ?? (kind === 'note' ? 'note' : 'warning'), [node])
        : undefined;
    }
    if (node.type !== 'blockquote' || node.children[0]?.type !== 'paragraph') return undefined;
    const label = takeLabel(node.children[0]);
    return label ? callout(kindsByLabel.get(label) ?? 'note', label, node.children) : undefined;
  });
};

function callout(kind: string, label: string, body: RootContent[]): RootContent {
  const title = text(upperFirst(label));
  return element('div', [element('p', [title], { class: 'callout-title' }), ...body], {
    class: 'callout',
    'data-kind': kind,
  });
}

const labels = [...kindsByLabel.keys()].join('|');
const alert = new RegExp(`^\\[!(${labels})\\]\\s*`, 'i');
const plainLabel = new RegExp(`^(${labels}):\\s*`, 'i');
const boldLabel = new RegExp(`^(${labels}) ?[:.!]? ?$`, 'i');
const boldTopic = new RegExp(`^(${labels})\\b`, 'i');

/** Removes the label that opens a paragraph, and returns it in lower case. */
function takeLabel(node: Paragraph): string | undefined {
  const [first] = node.children;
  if (first?.type !== 'strong' && first?.type !== 'emphasis') {
    return (takeText(node, alert) ?? takeText(node, plainLabel))?.toLowerCase();
  }
  const label = boldLabel.exec(toString(first))?.[1];
  // "Note on quotas:" says more than its label, so it stays in the text.
  if (!label) return boldTopic.exec(toString(first))?.[1]?.toLowerCase();
  node.children.shift();
  takeText(node, /^\s*(?::|[-–—] )?\s*/);
  return label.toLowerCase();
}

/** Removes a match from the start of a paragraph, and returns its first group. */
function takeText(node: Paragraph, pattern: RegExp): string | undefined {
  const [first] = node.children;
  const match = first?.type === 'text' && pattern.exec(first.value);
  if (!match) return undefined;
  first.value = first.value.slice(match[0].length);
  if (first.value === '') node.children.shift();
  return match[1];
}
