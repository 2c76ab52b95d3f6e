import { all, breakable } from './dom.ts';

/** Marks the outline's entry for the part of the page that is being read. */
export function startOutline(): void {
  const outline = document.querySelector<HTMLElement>('.outline');
  if (!outline) return;
  for (const name of all(':scope > ul > li > .mono', outline)) {
    for (const spelling of name.childElementCount > 0 ? name.children : [name]) {
      spelling.replaceChildren(...breakable(spelling.textContent));
    }
  }
  const entries = all<HTMLAnchorElement>('a', outline).flatMap((link) => {
    const target = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return target ? [{ link, target }] : [];
  });

  let marked: HTMLElement | undefined;
  const mark = () => {
    // What a filter hides has no box.
    const current = entries.findLast(
      ({ target }) => (target.getClientRects()[0]?.top ?? Infinity) < 130,
    )?.link;
    if (current === marked) return;
    marked?.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'location');
    const list = current?.closest('ul');
    if (current && list) list.scrollTop = current.offsetTop - list.clientHeight / 2;
    marked = current;
  };
  addEventListener('scroll', mark, { passive: true });
}
