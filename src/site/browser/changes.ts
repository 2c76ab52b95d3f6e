import { memoize } from '../../model/maps.ts';
import { all, onClick } from './dom.ts';

/** Each is a parameter of the URL, and the name of the controls that set it. */
const settings = ['severity', 'q', 'layout'] as const;

type Filter = Record<(typeof settings)[number], string>;

export function startChanges(): void {
  const changes = document.querySelector<HTMLElement>('.changes');
  const input = changes?.querySelector('input');
  if (!changes || !input) return;

  const update = (chosen: Record<string, string>) => {
    history.replaceState(history.state, '', withSettings(location.href, chosen));
    show(changes, currentFilter());
  };
  input.value = currentFilter().q;
  input.addEventListener('input', () => update({ q: input.value }));
  onClick('.change-filter button', (button) => {
    const { name, value } = button as HTMLButtonElement;
    update({ [name]: value });
  });
  onClick('.comparison-index a, .neighbours a', (target) => {
    const link = target as HTMLAnchorElement;
    // Text that only matched the name of a part would match nothing in it.
    const { q, ...others } = currentFilter();
    link.href = withSettings(link.href, { ...others, q: link.closest('.change-parts') ? '' : q });
  });
  show(changes, currentFilter());
}

function currentFilter(): Filter {
  const parameters = new URLSearchParams(location.search);
  return Object.fromEntries(settings.map((name) => [name, parameters.get(name) ?? ''])) as Filter;
}

function withSettings(href: string, chosen: Record<string, string>): string {
  const url = new URL(href);
  for (const [name, value] of Object.entries(chosen)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

function show(changes: HTMLElement, filter: Filter): void {
  const buttons = all<HTMLButtonElement>('.change-filter button', changes);
  const isKnown = buttons.some(
    ({ name, value }) => name === 'severity' && value === filter.severity,
  );
  const severity = isKnown ? filter.severity : '';
  const layout = filter.layout === 'split' ? 'split' : '';
  for (const button of buttons) {
    button.ariaPressed = String(button.value === (button.name === 'layout' ? layout : severity));
  }
  changes.dataset.layout = layout;

  const words = filter.q.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (severities = '', text: () => string) =>
    severities.includes(severity) && words.every((word) => text().includes(word));
  const sections = all('.changed-subject', changes);
  for (const section of sections) {
    const rows = all('.change', section);
    for (const row of rows) {
      row.hidden = !matches(row.dataset.severity, () => `${textOf(section)}.${textOf(row)}`);
    }
    section.hidden = rows.every((row) => row.hidden);
  }
  for (const fold of all<HTMLDetailsElement>('.mild-changes', changes)) {
    fold.hidden = all('.change', fold).every((row) => row.hidden);
    if (!fold.hidden && (severity || words.length > 0)) fold.open = true;
  }
  const entries = all('.changed-subjects li', changes);
  for (const [at, entry] of entries.entries()) {
    entry.hidden = sections[at]?.hidden ?? !matches(entry.dataset.severities, () => textOf(entry));
  }
  for (const part of all('.change-parts li', changes)) {
    part.hidden = !part.dataset.severities?.includes(severity);
  }

  const [counted, noun] =
    sections.length > 0 ? [all('.change', changes), 'changes'] : [entries, 'symbols'];
  const shown = counted.filter((item) => !item.hidden).length;
  const status = shown === 0 ? `No ${noun} match` : `${shown} of ${counted.length} ${noun}`;
  changes
    .querySelector('[role=status]')
    ?.replaceChildren(severity || words.length > 0 ? status : '');
}

/** Every language's spelling counts. Code does not, as it holds nearly every word. */
const textOf = memoize((item: HTMLElement) => {
  const parts = all(':scope > :not(.rows, .mild-changes, .example-diff, .effects)', item);
  const { name = '' } = item.dataset;
  return [name, ...parts.map((part) => part.textContent)].join(' ').toLowerCase();
});
