import { countBySeverity, type Counts, type Graded, severityLabel } from '../../diff/change.ts';
import type { ChangeRow, ChangeSection } from '../../document/changes/blocks.ts';
import { countLabels } from '../../document/changes/verdicts.ts';
import { linesHtml, textDifferenceHtml } from './differences.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element } from './markup.ts';
import { inlineHtml, nameHtml, permalinkHtml, wordsHtml } from './text.ts';

export function severityBadge(graded: Graded, text = severityLabel(graded)): Content {
  const { severity, may } = graded;
  return element(
    'span',
    { class: 'badge', 'data-severity': severity, 'data-may': may && 'true' },
    text,
  );
}

export function countsHtml(counts: Counts): Content {
  const badges = countLabels(counts).map((it) => severityBadge(it, `${it.text} `));
  return element('span', { class: 'severity-counts' }, badges);
}

export function sectionHtml(section: ChangeSection, context: HtmlContext): Content {
  const { anchor, name, rows, folded } = section;
  const list = (listed: ChangeRow[]) =>
    element(
      'ul',
      { class: 'rows' },
      listed.map((row) => rowHtml(row, context)),
    );
  const mildCounts = countsHtml(countBySeverity(folded.map(({ change }) => change)));
  return element(
    'section',
    { class: 'changed-subject', id: anchor, 'data-name': name },
    sectionHead(section),
    rows.length > 0 && list(rows),
    folded.length > 0 &&
      element(
        'details',
        { class: 'mild-changes' },
        element('summary', {}, 'Changes that break nothing ', mildCounts),
        list(folded),
      ),
  );
}

export function sectionHead({ anchor, label, module, details }: ChangeSection): Content[] {
  const { heading, href, reaches, moreReaches } = details();
  const reached = reaches.map(({ name: text, href: target, path }) =>
    element('code', {}, nameHtml(text, target), path && ['.', nameHtml(path)], ' '),
  );
  return [
    rowHead(anchor, [
      element('h2', {}, nameHtml(heading, href)),
      element('span', { class: 'badge kind' }, label),
      module && element('span', { class: 'version' }, module),
    ]),
    reached.length > 0 && element('p', { class: 'reaches' }, 'Reaches ', reached, moreReaches),
  ];
}

function rowHtml(row: ChangeRow, context: HtmlContext): Content {
  const { anchor, name, change } = row;
  const { difference, code } = row.details();
  return element(
    'li',
    { id: anchor, class: 'change', 'data-severity': change.severity, 'data-name': name },
    rowText(row),
    [difference, code].map((shown) => shown?.kind === 'lines' && linesHtml(shown, context)),
  );
}

/** All of a row but its code. */
export function rowText({ anchor, change, label, reason, details }: ChangeRow): Content[] {
  const { path, type, member, href, successor, difference } = details();
  return [
    rowHead(anchor, [
      severityBadge(change),
      path && element('code', { class: 'name' }, nameHtml(path, href)),
      type && element('code', { class: 'type' }, wordsHtml(type)),
      member && element('code', { class: 'name' }, member),
      element('span', { class: 'change-label' }, label),
      successor && element('span', { class: 'change-label' }, inlineHtml(successor)),
    ]),
    reason.length > 0 && element('p', { class: 'change-reason' }, reason.map(inlineHtml)),
    difference && difference.kind !== 'lines' && textDifferenceHtml(difference),
  ];
}

/** The spaces keep the parts apart in copied and filtered text. */
function rowHead(anchor: string, parts: Content[]): Content {
  const spaced = parts.map((part) => part && [part, ' ']);
  return element('div', { class: 'row-head' }, spaced, permalinkHtml(anchor));
}
