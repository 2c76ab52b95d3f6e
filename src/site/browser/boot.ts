// Blocks the first paint, so that the page never shows in one language or theme and then another.
import { isOffered, languageParameter, rememberLanguage, showChoices } from './preferences.ts';
import { isRevisit, parameter } from './state.ts';

const { dataset } = document.documentElement;
dataset.scripted = '';
if (location.hash || isRevisit()) dataset.scrolls = '';

const linked = parameter(languageParameter);
if (isOffered(linked)) {
  dataset.language = linked;
  // Following such a link is a choice. Coming back to it must not undo a newer one.
  if (!isRevisit()) rememberLanguage(linked);
}
showChoices();

// Buttons show before the script that works them has come. The last press waits for it.
let pressed: HTMLElement | null | undefined;
const hold = (event: Event) => {
  pressed = (event.target as Element).closest('button');
  if (pressed) event.stopPropagation();
};
addEventListener('click', hold, true);
addEventListener('DOMContentLoaded', () => {
  removeEventListener('click', hold, true);
  pressed?.click();
});
