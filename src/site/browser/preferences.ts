import { recall, remember } from './state.ts';

export const languageParameter = 'lang';

export function offeredLanguages(): string[] {
  return document.documentElement.dataset.languages?.split(' ').filter(Boolean) ?? [];
}

export function isOffered(language: string | null): language is string {
  return language !== null && offeredLanguages().includes(language);
}

/** YAML and TypeScript are other things for a manifest than for Pulumi, so each has its choice. */
function languageChoice() {
  return offeredLanguages()[0] === 'yaml' ? 'manifest-language' : 'language';
}

/** The latest choice first. A page takes the first that it offers. */
export function recallLanguages(): string[] {
  return recall(languageChoice())?.split(' ') ?? [];
}

export function rememberLanguage(language: string): void {
  remember(languageChoice(), [...new Set([language, ...recallLanguages()])].join(' '));
}

/** Shows the page in the stored theme and language. */
export function showChoices(): void {
  const { dataset } = document.documentElement;
  const language = recallLanguages().find(isOffered);
  if (language) dataset.language = language;
  const theme = recall('theme');
  if (theme) dataset.theme = theme;
}
