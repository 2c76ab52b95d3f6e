import { element } from './dom.ts';

/**
 * Tells the reader why they are not where they asked to be, above the row or page they got. It goes
 * when they ask for another place.
 */
export function showNotice(content: (Node | string)[], row?: HTMLElement | null): void {
  shownNotice()?.remove();
  const notice = element('p', { class: 'notice', role: 'status' }, ...content);
  (row ?? document.querySelector('.breadcrumbs')?.parentElement)?.prepend(notice);
  const { hash } = location;
  addEventListener('hashchange', () => hash !== location.hash && notice.remove());
}

export function shownNotice(): HTMLElement | null {
  return document.querySelector('.notice[role=status]');
}
