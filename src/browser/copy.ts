import { all, element, onClick } from './dom.ts';

const toast = element('div', { class: 'toast', role: 'status' });
let hideToast: number | undefined;

export function startCopying(): void {
  document.body.append(toast);
  onClick('.copy', (button) => {
    const listing = all('pre', button.parentElement ?? button).find((pre) => pre.offsetParent);
    return copy(listing?.textContent ?? '', 'Code copied');
  });
  onClick('.permalink', (link) => copy((link as HTMLAnchorElement).href, 'Link copied'));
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
