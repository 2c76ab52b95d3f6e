import { all, onClick, root } from './dom.ts';
import { isOffered, languageParameter, rememberLanguage, showChoices } from './preferences.ts';
import { onRestore, onThaw, parameter, setParameters } from './state.ts';

export const languageChanged = 'provdoc:language';

export function startLanguageSwitch(): void {
  markChoice();
  onThaw(() => {
    const before = root.dataset.language;
    showChoices();
    markChoice();
    if (root.dataset.language !== before) document.dispatchEvent(new Event(languageChanged));
  });
  onRestore(dropOverruledParameter);
  onClick('.language-switch button, .tabs button', choose);
  document.addEventListener('keydown', moveBetweenTabs);
}

function choose(button: HTMLElement): void {
  const language = button.getAttribute('value');
  const landmark = button.closest('.tabs') ?? firstVisibleRow();
  const before = landmark?.getBoundingClientRect().top ?? 0;

  for (const pinned of all('[data-pinned]')) delete pinned.dataset.pinned;
  if (isOffered(language)) {
    root.dataset.language = language;
    rememberLanguage(language);
    dropOverruledParameter();
    document.dispatchEvent(new Event(languageChanged));
  } else {
    // An example can come in a language that the rest of the page is not written for.
    button
      .closest('.code, .tab-set')
      ?.setAttribute('data-pinned', button.getAttribute('value') ?? '');
  }
  markChoice();

  // Examples above differ in length between languages.
  scrollBy(0, (landmark?.getBoundingClientRect().top ?? 0) - before);
}

/** Opens the tab that holds an element, for that example alone. */
export function showTabOf(inner: HTMLElement): void {
  const tab = inner.closest<HTMLElement>(':is(.code, .tab-set) > [data-lang]');
  const [language] = tab?.dataset.lang?.split(' ') ?? [];
  if (!tab?.parentElement || getComputedStyle(tab).display !== 'none') return;
  tab.parentElement.dataset.pinned = language;
  markChoice();
}

/** A choice is the reader's own, so it is never written into an address that they may pass on. */
function dropOverruledParameter(): void {
  const linked = parameter(languageParameter);
  if (isOffered(linked) && linked !== root.dataset.language) {
    setParameters({ [languageParameter]: '' });
  }
}

function firstVisibleRow(): HTMLElement | undefined {
  return all('main :is(h1, h2, h3, .row-head)').find((row) => row.getBoundingClientRect().top > 0);
}

export function markChoice(within: ParentNode = document): void {
  for (const button of all<HTMLButtonElement>('.language-switch button', within)) {
    button.ariaPressed = String(button.value === root.dataset.language);
  }
  for (const tab of all<HTMLButtonElement>('.tabs button', within)) {
    const shown =
      tab.closest<HTMLElement>('.code, .tab-set')?.dataset.pinned ?? root.dataset.language;
    tab.ariaSelected = String(tab.value === shown);
    tab.tabIndex = tab.value === shown ? 0 : -1;
  }
}

function moveBetweenTabs(event: KeyboardEvent): void {
  const list = event.target instanceof HTMLElement && event.target.closest('.tabs');
  if (!list) return;
  const tabs = all('button', list);
  const at = tabs.indexOf(event.target);
  const steps: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const next = tabs.at(step % tabs.length);
  next?.focus();
  next?.click();
}
