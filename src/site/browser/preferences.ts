import { recall, remember } from './state.ts';

export const languageParameter = 'lang';

export function isOffered(language: string | null): language is string {
  const offered = document.documentElement.dataset.languages?.split(' ') ?? [];
  return language !== null && language !== '' && offered.includes(language);
}

/** The latest choice first. A page takes the first that it offers, so each tool keeps its own. */
export function recallLanguages(): string[] {
  return recall('language')?.split(' ') ?? [];
}

export function rememberLanguage(language: string): void {
  remember('language', [...new Set([language, ...recallLanguages()])].join(' '));
}
