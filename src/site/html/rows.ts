import type { Block, Branch, Row, RowHead } from '../../document/blocks.ts';
import type { Span } from '../../document/text.ts';
import type { SampleLines } from '../../examples/authored/sample-lines.ts';
import { ensure } from '../../model/maps.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element, type Html, serialize } from './markup.ts';
import { descriptionHtml } from './prose.ts';
import {
  badgesHtml,
  factsHtml,
  inlineHtml,
  permalinkHtml,
  spelledHtml,
  wordsHtml,
} from './text.ts';

export function treeHtml({ rows, isTree }: Block<'rows'>, context: HtmlContext): Html {
  if (!isTree) return rowsHtml(rows, context);
  const hasBranches = rows.some(({ branches }) => branches.length > 0);
  const expand = hasBranches && element('button', { class: 'expand-all' }, 'Expand all');
  const own = rows.filter(({ isBoilerplate }) => !isBoilerplate);
  if (own.length === 0) return element('div', { class: 'tree' }, expand, rowsHtml(rows, context));
  const folded = rows.filter(({ isBoilerplate }) => isBoilerplate);
  const fold = folded.length > 0 && foldHtml(folded, context);
  return element('div', { class: 'tree' }, expand, fold, rowsHtml(own, context));
}

function foldHtml(rows: Row[], context: HtmlContext): Html {
  const names = rows.map((row) => [element('code', {}, spelledHtml(row.head().name)), ' ']);
  return element(
    'details',
    { class: 'envelope' },
    element('summary', {}, names),
    rowsHtml(rows, context),
  );
}

function rowsHtml(rows: Row[], context: HtmlContext): Html {
  return element(
    'ul',
    { class: 'rows' },
    rows.map((row) => rowHtml(row, context)),
  );
}

function rowHtml(row: Row, context: HtmlContext): Html {
  const head = row.head();
  const example = row.isBoilerplate ? undefined : row.example?.();
  return element(
    'li',
    { id: row.anchor },
    element(
      'div',
      { class: 'row-head' },
      ensure(context.written, head, () => ({ html: serialize(headHtml(head, context)) })),
      badgesHtml([], row.milestones),
      example &&
        'href' in example &&
        element('a', { class: 'to-example', href: example.href }, 'Example'),
      permalinkHtml(row.anchor),
    ),
    descriptionHtml(row.deprecation, context, true),
    descriptionHtml(row.description, context),
    factsHtml(head.facts),
    example && 'code' in example && sampleHtml(example),
    row.branches.map((branch) => branchHtml(branch, context)),
  );
}

/** Not highlighted, as a page may have a hundred of them. */
function sampleHtml({ code, origin }: SampleLines): Html {
  return element(
    'details',
    { class: 'more sample' },
    element('summary', {}, origin ? `Example from ${origin}` : 'Example'),
    element('pre', { class: 'listing', tabindex: '0' }, code),
  );
}

function headHtml({ name, type, badges }: RowHead, { written }: HtmlContext): Content {
  return [
    element('code', { class: 'name' }, spelledHtml(name)),
    ' ',
    ensure(written, type, () => element('code', { class: 'type' }, typeHtml(type))),
    ' ',
    badgesHtml(badges),
  ];
}

function typeHtml(type: RowHead['type']): Content {
  const spell = (piece: (it: Span) => Content) =>
    spelledHtml(type.map(({ languages, value }) => ({ languages, value: value.map(piece) })));
  const href = type[0]?.value[0]?.href;
  const isOneLink = type.every(({ value }) => value.length === 1 && value[0]?.href === href);
  // One link around all spellings weighs far less than one inside each.
  return href && isOneLink
    ? element(
        'a',
        { href },
        spell(({ text }) => wordsHtml(text)),
      )
    : spell(inlineHtml);
}

function branchHtml(branch: Branch, context: HtmlContext): Html {
  const { size, labels, isSelected, isOpen, elsewhere, rows } = branch;
  const codes = labels.map((label) => element('code', {}, wordsHtml(label)));
  return element(
    'details',
    { class: 'branch', open: isOpen },
    element('summary', {}, isSelected ? [codes, size] : [size, codes]),
    elsewhere
      ? element('a', { class: 'branch-source', href: elsewhere }, 'See them on their own page')
      : rowsHtml(rows(), context),
  );
}
