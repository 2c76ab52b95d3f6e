import { onClick, root } from './dom.ts';
import { onRestore } from './state.ts';

/** On a narrow screen, the sidebar covers the page while it is open. */
export function startDrawer(): void {
  const toggle = document.querySelector<HTMLElement>('.menu-toggle');
  if (!toggle) return;
  const isOpen = () => root.hasAttribute('data-drawer');
  const show = (open: boolean) => {
    root.toggleAttribute('data-drawer', open);
    toggle.ariaExpanded = String(open);
  };
  const turn = () => {
    show(!isOpen());
    (isOpen() ? document.querySelector<HTMLElement>('.sidebar a') : toggle)?.focus();
  };
  onClick('.menu-toggle', turn);
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && isOpen()) turn();
  });
  // The drawer is a way to a page, and no place to come back to.
  onRestore(() => show(false));
}
