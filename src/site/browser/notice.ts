import { element } from './dom.ts';

/** Tells the reader why they are not where they asked to be, above the row or page they got. */
export function showNotice(content: (Node | string)[], row?: HTMLElement | null): void {
  document.querySelector('.notice[role=status]')?.remove();
  const notice = element('p', { class: 'notice', role: 'status' }, ...content);
  (row ?? document.querySelector('.breadcrumbs')?.parentElement)?.prepend(notice);
}
