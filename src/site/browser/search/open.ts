import { element, onClick } from '../dom.ts';
import { onRestore, parameter, withParameters } from '../state.ts';
import { inDialog, onPage } from './parameters.ts';

/** The search box and its indexes load only when someone searches. */
async function loadSearch(typed: () => string | undefined) {
  document.querySelector('.search-failure')?.remove();
  try {
    return await import('./surfaces.ts');
  } catch {
    // A browser may not ask twice for a module on one page, so the way out is another page.
    const page = document.querySelector<HTMLAnchorElement>('.search-open')?.href ?? '';
    const link = element('a', { href: withParameters(page, { [onPage.q]: typed() }) }, 'Try again');
    const marks = { class: 'notice search-failure', role: 'alert' };
    const notice = element('p', marks, 'Search could not be loaded. ', link);
    document.querySelector('main')?.prepend(notice);
    link.focus();
    return undefined;
  }
}

export function startSearch(): void {
  const page = document.querySelector<HTMLElement>('.search-page');
  /** What has been typed while the search box loads. */
  let early: string | undefined;
  const open = async (event: Event) => {
    event.preventDefault();
    early ??= '';
    const search = await loadSearch(() => early);
    if (search) enter(page ?? search.openDialog(), early);
    early = undefined;
  };
  onClick('.search-open', (_, event) => open(event));
  document.addEventListener('keydown', (event) => {
    const isText = /^(?:.|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (early !== undefined && isText) {
      event.preventDefault();
      early = event.key === 'Backspace' ? early.slice(0, -1) : early + event.key;
      return;
    }
    const isTyping = event.target instanceof HTMLInputElement;
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/';
    if (isShortcut && !(isTyping && event.key === '/')) void open(event);
  });
  if (page) {
    void loadSearch(() => parameter(onPage.q)).then((search) => search?.mountPage(page));
    return;
  }
  onRestore(async () => {
    const typed = parameter(inDialog.q);
    if (typed || document.querySelector('.search-dialog[open]'))
      (await loadSearch(() => typed))?.restoreDialog();
  });
}

function enter(surface: HTMLElement, text: string | undefined): void {
  const input = surface.querySelector('input');
  input?.focus();
  if (!input || !text) return;
  input.value = text;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}
