/**
 * The one owner of what outlasts a page's elements. There are three places:
 *
 * - parameters of the URL, for what a copied link should show too;
 * - notes on the history entry, for what Back and a reload should bring back;
 * - stored choices, for what holds on every page.
 *
 * A feature writes there when the reader acts, and draws from there in `onRestore`.
 */

/** Empty when it is absent. */
export function parameter(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? '';
}

type Parameters = Record<string, string | undefined>;

/** An empty value removes its parameter. */
export function withParameters(href: string, parameters: Parameters): string {
  const url = new URL(href, location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

export function setParameters(parameters: Parameters): void {
  setAddress(withParameters(location.href, parameters));
}

/** Adds no history entry, and does not scroll. */
export function setAddress(href: string): void {
  rewriteEntry(history.state, href);
}

/** What the current history entry has under that name. A new entry has nothing. */
export function entryNote<Value>(name: string) {
  const notes = () => history.state as Record<string, Value | undefined> | null;
  return {
    read: () => notes()?.[name],
    write: (value: Value | undefined) => rewriteEntry({ ...notes(), [name]: value }, location.href),
  };
}

function rewriteEntry(notes: unknown, href: string): void {
  try {
    history.replaceState(notes, '', href);
  } catch {
    // Safari and Firefox refuse more than about ten writes a second. The page must go on working.
  }
}

/**
 * Calls `restore` now, and whenever another history entry becomes the current one: after Back,
 * Forward or a link within the page, and when the browser brings back a page that it had frozen.
 */
export function onRestore(restore: () => unknown): void {
  addEventListener('popstate', () => restore());
  onThaw(restore);
  restore();
}

/** A frozen page has missed the choices that the reader made on other pages. */
export function onThaw(restore: () => unknown): void {
  addEventListener('pageshow', ({ persisted }) => persisted && restore());
}

/** Whether Back, Forward or a reload loaded this page, and not a link. */
export function isRevisit(): boolean {
  const [loading] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return loading?.type === 'back_forward' || loading?.type === 'reload';
}

type Choice = 'language' | 'manifest-language' | 'theme';

// Browsers throw on any use of storage where the reader has blocked it. Choices then last one page.

export function recall(choice: Choice): string | null {
  try {
    return localStorage.getItem(`provdoc:${choice}`);
  } catch {
    return null;
  }
}

export function remember(choice: Choice, value: string): void {
  try {
    localStorage.setItem(`provdoc:${choice}`, value);
  } catch {
    return;
  }
}
