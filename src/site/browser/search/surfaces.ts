import { lazy } from '../../../model/maps.ts';
import { sitePaths } from '../../../routes/site-routes.ts';
import { element } from '../dom.ts';
import { onRestore, setParameters, withParameters } from '../state.ts';
import { SearchBox } from './box.ts';
import { inDialog, onPage, parametersOf, stateIn } from './parameters.ts';
import { base, siteIndex } from './site-index.ts';

/** The address holds the dialog's search while it is open, so Back and a copied link show it too. */
const searchDialog = lazy(() => {
  const ownPath = location.pathname.slice(base.length);
  const toPage = element('a', { class: 'search-to-page' }, 'Open as a page');
  const close = element('button', { class: 'search-close', 'aria-label': 'Close search' }, 'Close');
  const box = new SearchBox(record, ownPath);
  const dialog = element(
    'dialog',
    { class: 'search-dialog', 'aria-label': 'Search' },
    box.element,
    toPage,
    close,
  );
  let olderPath: string | undefined;

  function record(): void {
    const { state } = box;
    const release = state.release || olderPath;
    const parameters = parametersOf({ ...state, release }, onPage);
    toPage.href = withParameters(base + sitePaths.search, parameters);
    setParameters(parametersOf(dialog.open && state.q ? state : {}, inDialog));
  }

  function open(state = box.state): HTMLDialogElement {
    if (!dialog.open) dialog.showModal();
    void box.restore(state);
    record();
    box.input.select();
    siteIndex().then(
      (index) => {
        olderPath = index.olderReleaseAt(ownPath)?.path;
        record();
      },
      // The list of results says so.
      () => undefined,
    );
    return dialog;
  }

  function dismiss(): void {
    dialog.close();
    record();
  }

  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || target === close) dismiss();
  });
  // In a search field, the first Escape would only clear the text.
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dismiss();
  });
  dialog.addEventListener('close', record);
  document.body.append(dialog);
  return { open, dialog };
});

export function openDialog(): HTMLDialogElement {
  return searchDialog().open();
}

/** Opens or closes the dialog, as the address says. */
export function restoreDialog(): void {
  const { open, dialog } = searchDialog();
  const state = stateIn(inDialog);
  if (state.q) open(state);
  else dialog.close();
}

export function mountPage(container: HTMLElement): void {
  const box: SearchBox = new SearchBox(() => setParameters(parametersOf(box.state, onPage)));
  container.append(box.element);
  box.input.focus();
  onRestore(() => box.restore(stateIn(onPage)));
}
