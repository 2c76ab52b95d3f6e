import { onClick, root } from './dom.ts';
import { remember } from './state.ts';

export function startThemeSwitch(): void {
  onClick('.theme-toggle', () => {
    const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    root.dataset.theme = (root.dataset.theme ?? preferred) === 'dark' ? 'light' : 'dark';
    remember('theme', root.dataset.theme);
  });
}
