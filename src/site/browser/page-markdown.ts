import Turndown from 'turndown';
import { type LanguageId, languageLabels } from '../../model/language.ts';
import { all, element, root } from './dom.ts';

/** Controls, and what a page's Markdown twin leaves out too. */
const leftOut =
  'button, .permalink, .to-example, [role=status], .load-failure, .row-filter, .generated:not([open])';

/** The page as Markdown, in the language that it shows. */
export function shownAsMarkdown(): string {
  const language = root.dataset.language as LanguageId;
  const page = element('div', {}, ...all('.page-head, .document').map((it) => it.cloneNode(true)));
  for (const part of all(`${leftOut}, [data-lang]:not([data-lang~=${language}])`, page)) {
    part.remove();
  }
  const release = all('.sidebar-title, .version-switch > summary').map((it) => it.textContent);
  const about = `${release.join(' ')}, written for ${languageLabels[language]}.`;
  page.querySelector('h1')?.after(element('p', {}, about));

  for (const link of all<HTMLAnchorElement>('a', page)) {
    // Markdown has no links within code.
    if (link.closest('code')) link.replaceWith(...link.childNodes);
    else
      link.setAttribute('href', link.origin ? link.href.replace(location.search, '') : link.href);
  }
  // The styles, not the text, keep these apart.
  for (const item of all(':is(.row-head, .page-meta, .facts dd) > * + *', page)) item.before(' ');
  for (const badge of all('.row-head > .badge + .badge', page)) badge.prepend('· ');
  return `${converter().turndown(page).replace(/^ +$/gm, '')}\n`;
}

function converter(): Turndown {
  const turndown = new Turndown({ headingStyle: 'atx', bulletListMarker: '-' });
  const escape = turndown.escape.bind(turndown);
  // Descriptions hold text such as `<name>`, which must not turn into markup.
  turndown.escape = (text) => escape(text).replaceAll('<', '\\<');
  return turndown
    .addRule('listing', { filter: 'pre', replacement: (_, pre) => fenced(pre) })
    .addRule('label', { filter: 'dt', replacement: (label) => `_${label}:_ ` })
    .addRule('value', { filter: 'dd', replacement: (value) => value })
    .addRule('table', { filter: 'table', replacement: (_, table) => tableOf(table, turndown) });
}

function fenced({ textContent, dataset }: HTMLElement): string {
  const longest = Math.max(2, ...(textContent.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  const syntax = dataset.lang ? root.dataset.language : '';
  return `\n\n${fence}${syntax ?? ''}\n${textContent.trimEnd()}\n${fence}\n\n`;
}

function tableOf(table: HTMLElement, turndown: Turndown): string {
  const cellOf = (cell: HTMLElement) =>
    turndown.turndown(cell).replaceAll('|', '\\|').replace(/\s+/g, ' ');
  const [head = [], ...body] = all('tr', table).map((row) => all('th, td', row).map(cellOf));
  const lines = [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return `\n\n${lines.join('\n')}\n\n`;
}
