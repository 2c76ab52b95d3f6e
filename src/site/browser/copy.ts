import { all, element, onClick, root } from './dom.ts';
import { load } from './load.ts';
import { languageParameter, offeredLanguages } from './preferences.ts';
import { withoutFilter } from './row-filter.ts';
import { setAddress, withParameters } from './state.ts';

const toast = element('div', { class: 'toast', role: 'status' });
let hideToast: number | undefined;

export function startCopying(): void {
  document.body.append(toast);
  onClick('.copy', (button) => {
    const listing = all('pre', button.parentElement ?? button).find((pre) => pre.offsetParent);
    return copy(listing?.textContent ?? '', 'Code copied');
  });
  onClick('.permalink', copyLink);
  onClick('.copy-markdown', copyMarkdown);
}

/** The page stays where it is, and the link leaves out how this reader views it. */
async function copyLink(link: HTMLElement, event: MouseEvent): Promise<void> {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { href } = link as HTMLAnchorElement;
  const plain = withParameters(href, { ...withoutFilter, [languageParameter]: '' });
  // Without a clipboard, the address bar is where to take it from.
  if (!(await copy(plain, 'Link copied'))) setAddress(href);
}

/** The site has a file for the first language only. One for each would take several times as long to build. */
async function pageMarkdown(): Promise<string> {
  const twin = document.querySelector<HTMLLinkElement>('link[type="text/markdown"]');
  if (twin && root.dataset.language === offeredLanguages()[0]) {
    return load(twin.href, (response) => response.text());
  }
  return (await import('./page-markdown.ts')).shownAsMarkdown();
}

async function copyMarkdown(): Promise<void> {
  const markdown = pageMarkdown().then((text) => new Blob([text], { type: 'text/plain' }));
  try {
    // Safari only allows a write that starts during the click, so the item waits for the text.
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': markdown })]);
    announce('Markdown copied');
  } catch {
    await markdown.then(
      async (blob) => copy(await blob.text(), 'Markdown copied'),
      () => announce('The Markdown could not be loaded'),
    );
  }
}

async function copy(text: string, confirmation: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    announce(confirmation);
    return true;
  } catch {
    announce('The browser did not allow copying');
    return false;
  }
}

function announce(message: string): void {
  toast.textContent = message;
  clearTimeout(hideToast);
  hideToast = window.setTimeout(() => (toast.textContent = ''), 2500);
}
