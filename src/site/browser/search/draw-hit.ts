import { kindLabels } from '../../../query/entry.ts';
import type { Hit } from '../../../writers/search/hit.ts';
import { breakable, element } from '../dom.ts';

/** An item of a `.search-results` list. */
export function drawHit({ href, title, kind, context, warning, excerpt }: Hit): HTMLElement {
  const facts = [
    element('strong', {}, ...breakable(title)),
    element('span', { class: 'badge kind' }, kindLabels[kind]),
    ...(warning ? [element('span', { class: 'badge deprecated' }, warning)] : []),
    element('span', { class: 'hit-context' }, context),
  ];
  const words = excerpt.map(({ text, marked }) => (marked ? element('mark', {}, text) : text));
  const head = element('span', { class: 'hit-head' }, ...facts.flatMap((fact) => [fact, ' ']));
  const text = element('span', { class: 'hit-text' }, ...words);
  return element('li', {}, element('a', { href }, head, text));
}
