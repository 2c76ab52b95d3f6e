import { memoize } from '../../model/maps.ts';
import { countOf } from '../../model/text.ts';
import { filterFile } from '../../routes/site-routes.ts';
import type { PartWords } from '../html/change-words.ts';
import { all, element, onClick } from './dom.ts';
import { loadJson, untilLoaded } from './load.ts';
import { onRestore, parameter, setParameters, withParameters } from './state.ts';

/** Each is a parameter of the URL, and the name of the controls that set it. */
const settings = ['severity', 'q', 'layout'] as const;

interface Filter {
  severity: string;
  words: string[];
}

/** Set on the pages of a split comparison. */
let loadWords: (() => Promise<PartWords[]>) | undefined;

/** The address of the part that has a change or a subject. Where parts divide can shift between builds. */
export async function partWithChange(anchor: string): Promise<string | undefined> {
  const part = (await loadWords?.())?.find(({ sections }) =>
    sections.some((it) => it.anchor === anchor || it.rows.some(([, , own]) => own === anchor)),
  );
  const here = document.querySelector<HTMLElement>('.changes')?.dataset.part;
  if (!part || part.href === here) return undefined;
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => name !== 'part');
  return withParameters(part.href, Object.fromEntries(kept));
}

/** The filter of a comparison. `loadParts` gives the words of a split one. */
export function startChanges(loadParts?: () => Promise<PartWords[]>): void {
  const changes = document.querySelector<HTMLElement>('.changes');
  const input = changes?.querySelector('input');
  if (!changes || !input) return;
  const { whole } = changes.dataset;
  const elsewhere = changes.querySelector('.elsewhere');
  const load = loadParts ?? (() => loadJson<PartWords[]>(`${whole ?? ''}${filterFile}`));
  if (elsewhere) loadWords = load;
  let parts: PartWords[] | undefined;
  let isAsked = false;

  const show = () => {
    const filter = markControls(changes);
    showRows(changes, filter, parts);
    if (!elsewhere || isAsked || !isSet(filter)) return;
    isAsked = true;
    void untilLoaded('The words of the other parts', elsewhere, load).then((loaded) => {
      parts = loaded;
      show();
    });
  };
  const choose = (chosen: Record<string, string>) => {
    setParameters(chosen);
    show();
  };
  input.addEventListener('input', () => choose({ q: input.value }));
  onClick('.change-filter button', (button) => {
    const { name, value } = button as HTMLButtonElement;
    choose({ [name]: value });
  });
  onClick('.change-parts a, .neighbours a', (target) => {
    const link = target as HTMLAnchorElement;
    link.href = withSettings(link.href);
  });
  onRestore(() => {
    input.value = parameter('q');
    show();
  });
}

function withSettings(href: string): string {
  return withParameters(href, Object.fromEntries(settings.map((name) => [name, parameter(name)])));
}

/** Presses the buttons that the address names, and gives what it asks for. */
function markControls(changes: HTMLElement): Filter {
  const buttons = all<HTMLButtonElement>('.change-filter button', changes);
  const chosen = (name: string) =>
    buttons.find((it) => it.name === name && it.value === parameter(name))?.value ?? '';
  for (const button of buttons) button.ariaPressed = String(button.value === chosen(button.name));
  changes.dataset.layout = chosen('layout');
  const words = parameter('q').toLowerCase().split(/\s+/).filter(Boolean);
  return { severity: chosen('severity'), words };
}

function matches(
  { severity, words }: Filter,
  own: string | undefined,
  text: () => string,
): boolean {
  return (severity === '' || severity === own) && words.every((word) => text().includes(word));
}

function countMatches({ sections }: PartWords, filter: Filter): number {
  return sections.flatMap(({ words, rows }) =>
    rows.filter(([severity, own]) => matches(filter, severity, () => `${words} ${own}`)),
  ).length;
}

function showRows(changes: HTMLElement, filter: Filter, parts: PartWords[] = []): void {
  const entries = all('.changed-subjects li', changes);
  for (const [at, section] of all('.changed-subject', changes).entries()) {
    const rows = all('.change', section);
    for (const row of rows)
      row.hidden = !matches(
        filter,
        row.dataset.severity,
        () => `${textOf(section)} ${textOf(row)}`,
      );
    section.hidden = rows.every((row) => row.hidden);
    entries[at]?.toggleAttribute('hidden', section.hidden);
  }
  for (const fold of all<HTMLDetailsElement>('.mild-changes', changes)) {
    fold.hidden = all('.change', fold).every((row) => row.hidden);
    if (!fold.hidden && isSet(filter)) fold.open = true;
  }
  const { part } = changes.dataset;
  report(changes, filter, part ? ' in this part' : '');

  const others = parts.filter(({ href }) => href !== part && isSet(filter));
  const links = others.flatMap((other) => {
    const count = countMatches(other, filter);
    const link = element('a', { href: withSettings(other.href) }, other.title);
    return count > 0 ? element('span', {}, link, ` (${countOf(count, 'change')}) `) : [];
  });
  changes.querySelector('.elsewhere > div')?.replaceChildren(...links);
}

function isSet({ severity, words }: Filter): boolean {
  return severity !== '' || words.length > 0;
}

function report(changes: HTMLElement, filter: Filter, where: string): void {
  const rows = all('.change', changes);
  const shown = rows.filter((row) => !row.hidden).length;
  const status = shown === 0 ? 'No changes match' : `${shown} of ${rows.length} changes`;
  changes.querySelector('[role=status]')?.replaceChildren(isSet(filter) ? status + where : '');
}

/** Every language's spelling counts. Code does not, as it holds nearly every word. */
const textOf = memoize((item: HTMLElement) => {
  const parts = all(':scope > :not(.rows, .mild-changes, .example-diff)', item);
  const { name = '' } = item.dataset;
  return [name, ...parts.map((part) => part.textContent)].join(' ').toLowerCase();
});
