import { lazy } from '../../../model/maps.ts';
import { element } from '../dom.ts';
import { createSearchBox } from './box.ts';

const searchDialog = lazy(createDialog);

export function openDialog(): HTMLDialogElement {
  const dialog = searchDialog();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector('input')?.select();
  return dialog;
}

function createDialog(): HTMLDialogElement {
  const close = element('button', { class: 'search-close', 'aria-label': 'Close search' }, 'Close');
  const created = element(
    'dialog',
    { class: 'search-dialog', 'aria-label': 'Search' },
    createSearchBox({}),
    close,
  );
  created.addEventListener('click', ({ target }) => {
    const isLink = target instanceof Element && target.closest('a');
    if (target === created || target === close || isLink) created.close();
  });
  // In a search field, the first Escape would only clear the text.
  created.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') created.close();
  });
  return document.body.appendChild(created);
}

export function mountPage(container: HTMLElement): void {
  const url = new URL(location.href);
  const names = ['q', 'provider', 'kind'] as const;
  const initial = Object.fromEntries(names.map((name) => [name, url.searchParams.get(name) ?? '']));
  const box = createSearchBox(initial, (state) => {
    for (const name of names) {
      if (state[name]) url.searchParams.set(name, state[name]);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, '', url);
  });
  container.append(box);
  box.querySelector('input')?.focus();
}
