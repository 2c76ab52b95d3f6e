import { onClick } from '../dom.ts';

// The search box and its indexes load only when someone searches.
const loadSearch = () => import('./surfaces.ts');

export function startSearch(): void {
  const page = document.querySelector<HTMLElement>('.search-page');
  const open = async (event: Event) => {
    event.preventDefault();
    if (page) page.querySelector('input')?.focus();
    else (await loadSearch()).openDialog();
  };
  onClick('.search-open', (_, event) => open(event));
  document.addEventListener('keydown', (event) => {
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
