import { looseName } from '../../model/names.ts';
import { all, wordsOf } from './dom.ts';
import { onRestore, parameter, setParameters } from './state.ts';

/** Narrows the home page's providers by their names, sentences and ecosystems. */
export function startCardFilter(): void {
  const input = document.querySelector<HTMLInputElement>('.card-filter input');
  if (!input) return;
  const cards = all('.cards > li');
  const show = () => {
    const words = wordsOf(input.value);
    for (const card of cards) {
      const parts = all('h2 a, .card-summary, .badge', card).map((part) => part.textContent);
      const text = [card.dataset.name ?? '', ...parts].map(looseName).join(' ');
      card.hidden = !words.every((word) => text.includes(word));
    }
    const count = cards.filter((card) => !card.hidden).length;
    const status = count > 0 ? `${count} of ${cards.length} providers` : 'No provider matches';
    document
      .querySelector('.card-filter [aria-live]')
      ?.replaceChildren(words.length > 0 ? status : '');
  };
  input.addEventListener('input', () => {
    setParameters({ filter: input.value });
    show();
  });
  input.addEventListener('keydown', ({ key }) => {
    const first = cards.find((card) => !card.hidden);
    if (key === 'Enter' && input.value) first?.querySelector('a')?.click();
  });
  // The reader may have typed while this script loaded.
  if (input.value) setParameters({ filter: input.value });
  onRestore(() => {
    input.value = parameter('filter');
    show();
  });
}
