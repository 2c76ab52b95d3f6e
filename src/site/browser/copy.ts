import { all, element, fetchOk, onClick } from './dom.ts';

const toast = element('div', { class: 'toast', role: 'status' });
let hideToast: number | undefined;

export function startCopying(): void {
  document.body.append(toast);
  onClick('.copy', (button) => {
    const listing = all('pre', button.parentElement ?? button).find((pre) => pre.offsetParent);
    return copy(listing?.textContent ?? '', 'Code copied');
  });
  onClick('.permalink', (link) => copy((link as HTMLAnchorElement).href, 'Link copied'));
  onClick('.copy-markdown', copyMarkdown);
}

async function copyMarkdown(): Promise<void> {
  const twin = document.querySelector<HTMLLinkElement>('link[type="text/markdown"]')?.href ?? '';
  const markdown = fetchOk(twin).then(
    async (response) => new Blob([await response.text()], { type: 'text/plain' }),
  );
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

async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(confirmation);
  } catch {
    announce('The browser did not allow copying');
  }
}

function announce(message: string): void {
  toast.textContent = message;
  clearTimeout(hideToast);
  hideToast = window.setTimeout(() => (toast.textContent = ''), 2500);
}
