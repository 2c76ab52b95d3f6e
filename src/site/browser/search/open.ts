import { onClick } from '../dom.ts';

// The search box and its indexes load only when someone searches.
const loadSearch = () => import('./surfaces.ts');

export function startSearch(): void {
  const page = document.querySelector<HTMLElement>('.search-page');
  /** What has been typed while the search box loads. */
  let early: string | undefined;
  const open = async (event: Event) => {
    event.preventDefault();
    early ??= '';
    try {
      const { openDialog } = await loadSearch();
      enter(page ?? openDialog(), early);
    } finally {
      early = undefined;
    }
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
    void loadSearch().then(({ mountPage }) => {
      mountPage(page);
    });
  }
}

function enter(surface: HTMLElement, text: string | undefined): void {
  const input = surface.querySelector('input');
  input?.focus();
  if (!input || !text) return;
  input.value = text;
  input.dispatchEvent(new Event('input'));
}
