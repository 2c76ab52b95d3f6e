import { element } from './dom.ts';

/** The server has no such file, so asking again would not help. */
export class MissingFile extends Error {}

const loaded = new Map<string, Promise<unknown>>();

/** Fetches and reads a file once. A failure is not kept, so the next call tries again. */
export function load<Content>(
  url: string,
  read: (response: Response) => Promise<Content>,
): Promise<Content> {
  const loading =
    loaded.get(url) ??
    fetch(url).then((response) => {
      if (response.ok) return read(response);
      throw new (response.status === 404 ? MissingFile : Error)(`${url}: ${response.status}`);
    });
  loaded.set(url, loading);
  loading.catch(() => loaded.delete(url));
  return loading as Promise<Content>;
}

export function loadJson<Content>(url: string): Promise<Content> {
  return load(url, (response) => response.json() as Promise<Content>);
}

/**
 * Settles once `attempt` has succeeded. After each failure it says so in `place`, and tries again
 * when the reader asks or the network is back. `what` starts a sentence: "The navigation".
 */
export async function untilLoaded<Content>(
  what: string,
  place: Element,
  attempt: () => Promise<Content>,
): Promise<Content> {
  for (;;) {
    try {
      return await attempt();
    } catch {
      await offerRetry(what, place);
    }
  }
}

/** Loads a script that only pages with the element need. */
export async function loadScriptFor<Script>(selector: string, script: () => Promise<Script>) {
  const place = document.querySelector(selector);
  if (!place) return undefined;
  return script().catch(() => {
    // A browser may not ask twice for a module on one page.
    void offerRetry('Part of this page', place).then(() => location.reload());
    return undefined;
  });
}

/** Puts the failure and a button in `place`. Settles when it is time to try again. */
export async function offerRetry(what: string, place: Element): Promise<void> {
  const button = element('button', {}, 'Try again');
  const text = `${what} could not be loaded. `;
  const message = element('p', { class: 'load-failure', role: 'alert' }, text, button);
  place.querySelector(':scope > .load-failure')?.remove();
  place.append(message);
  await new Promise((resolve) => {
    // The button is gone by the time that its click would reach the document.
    button.addEventListener('click', (event) => {
      event.stopPropagation();
      resolve(event);
    });
    addEventListener('online', resolve, { once: true });
  });
  message.remove();
}
