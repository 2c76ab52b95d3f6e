import { element } from './dom.ts';

/** Tells the reader, above the page, why they are not where they asked to be. */
export function showNotice(...content: (Node | string)[]): void {
  document.querySelector('.notice[role=status]')?.remove();
  const notice = element('p', { class: 'notice', role: 'status' }, ...content);
  document.querySelector('.breadcrumbs')?.before(notice);
}
