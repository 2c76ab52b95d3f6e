import type { LanguageId } from '../../model/language.ts';
import { withoutSite } from '../../prose/context.ts';
import { liftLanguageSpans } from '../../prose/source/language-spans.ts';
import * as placeholders from '../../prose/source/placeholders.ts';
import { liftReferences } from '../../prose/source/references.ts';

/** Whether a text marks the names that each language spells in its own way. */
export function hasSpellings(source: string): boolean {
  return source.includes('pulumi-lang-') || /\{\{%\s*ref\s/.test(source);
}

/** A text with each such name as one language has it. */
export function spellOut(source: string, language: LanguageId): string {
  if (!hasSpellings(source)) return source;
  const phrases = new placeholders.Placeholders<placeholders.Phrase>('phrase');
  const spelled = liftLanguageSpans(placeholders.withoutPlaceholders(source), [language], phrases);
  return placeholders.spellOut(liftReferences(spelled, withoutSite, phrases), phrases, language);
}

/** Equal for two texts that differ only in what regenerating them changes. */
export function comparableWords(
  text: string,
  { ignoresCasing }: { ignoresCasing: boolean },
): string {
  const words = text
    .replace(/^[ \t]*[*+-][ \t]/gm, '- ')
    .replace(/^(?:[~!-]?>|#+) /gm, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  return ignoresCasing ? words.toLowerCase().replace(/[_`\\ ]/g, '') : words;
}

/** Indentation can carry meaning, so only blank lines and the spacing within a line are dropped. */
export function comparableCode(code: string): string {
  return code.replace(/\s{2,}/g, (space) =>
    space.includes('\n') ? space.slice(space.lastIndexOf('\n')) : ' ',
  );
}
