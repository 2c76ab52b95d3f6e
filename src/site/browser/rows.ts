import { memoize } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import { all } from './dom.ts';

/** A property, an enum value, a method or a type. */
export const rowSelector = ':is(.rows > li, .member)[id]';

export function rowsIn(parent?: ParentNode): HTMLElement[] {
  return all(rowSelector, parent);
}

export function parentOf(inner: HTMLElement): HTMLElement | undefined {
  return inner.parentElement?.closest<HTMLElement>(rowSelector) ?? undefined;
}

/** Loosely written. Some languages rename a property outright, so the names shown count too. */
export const namesOf = memoize((row: HTMLElement): string[] => {
  const name = row.querySelector(':scope > .row-head > :is(.name, h2, h3)');
  const spellings = name ? all('span', name) : [];
  const shown = (spellings.length > 0 ? spellings : [name]).map((it) => it?.textContent ?? '');
  const own = row.id.slice(row.id.lastIndexOf('.') + 1).replace(/(?<=.):\w+$/, '');
  return [own, ...shown].map(looseName);
});

/** Opens every fold that is, or that holds, the element. */
export function unfold(inner: HTMLElement): void {
  for (let at = inner.closest('details'); at; at = at.parentElement?.closest('details') ?? null) {
    at.open = true;
  }
}

/** The anchors of a row's parents, outermost first. */
export function parentAnchors(anchor: string): string[] {
  return [...anchor.matchAll(/\./g)].map((dot) => anchor.slice(0, dot.index));
}
