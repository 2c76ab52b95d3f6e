import { type Counts, severities, type Severity, shownSeverities } from '../../diff/change.ts';
import type { BlockWriters } from '../../document/blocks.ts';
import type { ChangeBlocks, SubjectEntry } from '../../document/changes/blocks.ts';
import { type Link, withCode } from '../../document/text.ts';
import { upperFirst } from '../../model/text.ts';
import { countsHtml, sectionHtml, severityBadge } from './change-rows.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element } from './markup.ts';
import { inlineHtml, nameHtml } from './text.ts';

/** Strings and not components, because the page that compares any two releases runs these too. */
export const changeWriters: Pick<BlockWriters<HtmlContext, Content>, keyof ChangeBlocks> = {
  verdict: ({ tone, headline, advice, counts }) =>
    element(
      'div',
      { class: 'verdict', 'data-severity': tone },
      element(
        'p',
        {},
        element('strong', {}, `${headline}.`),
        ' ',
        withCode(advice).map(inlineHtml),
      ),
      countsHtml(counts),
    ),
  changes: ({ counts, subjects, sections, part }, context) => {
    const listed = subjects();
    const hasCode = sections
      .flatMap(({ rows, folded }) => [...rows, ...folded].map((row) => row.details()))
      .some(({ difference, code }) => (code ?? difference)?.kind === 'lines');
    return element(
      'div',
      { class: 'changes', 'data-part': part?.href, 'data-whole': part?.wholeHref },
      filterHtml(counts, hasCode),
      part && elsewhereHtml,
      element(
        'div',
        { class: 'changes-body' },
        listed.length > 0 && subjectsHtml(listed),
        element(
          'div',
          { class: 'change-sections' },
          sections.map((section) => sectionHtml(section, context)),
        ),
      ),
    );
  },
  changeParts: ({ parts }) =>
    element(
      'nav',
      { class: 'change-parts', 'aria-label': 'Parts' },
      parts.map(({ text, href, counts, isCurrent }) =>
        element(
          'a',
          { href, 'aria-current': isCurrent && 'page' },
          inlineHtml({ text }),
          ' ',
          countsHtml(counts),
        ),
      ),
    ),
  neighbours: ({ links }) =>
    element(
      'nav',
      { class: 'neighbours', 'aria-label': 'Other parts' },
      links.map(({ rel, text, href }) => {
        const direction = element('small', {}, rel === 'prev' ? 'Previous' : 'Next');
        return element('a', { rel, href }, direction, ' ', inlineHtml({ text }));
      }),
    ),
};

export function countedLink(link: Link & { counts: Counts }): Content {
  return [inlineHtml(link), ' ', countsHtml(link.counts)];
}

/** Where the filter tells of the parts that are not on the page. */
const elsewhereHtml = element(
  'div',
  { class: 'elsewhere', 'aria-live': 'polite' },
  element('div', {}),
);

const filterField = {
  html: '<input type="search" aria-label="Filter changes" placeholder="Filter by name or text">',
};

function filterHtml(counts: Counts, offersLayouts: boolean): Content {
  const total = severities.reduce((sum, severity) => sum + counts[severity], 0);
  const labelOf = (severity: Severity) =>
    severity !== 'breaking' || !counts.mayBreak
      ? upperFirst(severity)
      : counts.mayBreak === counts.breaking
        ? 'May break'
        : 'Breaks or may break';
  const button = (name: string, value: string, ...label: Content[]) =>
    element('button', { name, value, 'aria-pressed': String(value === '') }, label);
  const counted = (value: string, label: string, count: number) =>
    button('severity', value, `${label} `, element('small', {}, count.toLocaleString('en')));
  return element(
    'div',
    { class: 'change-filter' },
    element(
      'div',
      { class: 'segments', role: 'group', 'aria-label': 'Severity' },
      counted('', 'All', total),
      shownSeverities(counts).map((severity) =>
        counted(severity, labelOf(severity), counts[severity]),
      ),
    ),
    filterField,
    element('p', { role: 'status' }),
    offersLayouts &&
      element(
        'div',
        { class: 'segments layouts', role: 'group', 'aria-label': 'Layout of code' },
        button('layout', '', 'Unified'),
        button('layout', 'split', 'Side by side'),
      ),
  );
}

function subjectsHtml(subjects: SubjectEntry[]): Content {
  const items = subjects.map(({ text, href, about, severities: found, may, effects }) =>
    element(
      'li',
      {},
      nameHtml(text, href),
      ' ',
      element(
        'small',
        {},
        found[0] === 'breaking' && severityBadge({ severity: 'breaking', may }),
        ` ${about}`,
      ),
      ' ',
      element(
        'span',
        { class: 'effects' },
        effects.map(([effect, count]) => element('span', { class: effect }, `${count} ${effect} `)),
      ),
    ),
  );
  return element(
    'nav',
    { class: 'changed-subjects', 'aria-label': 'Changed symbols' },
    element('h2', {}, 'Changed symbols'),
    element('ul', {}, items),
  );
}
