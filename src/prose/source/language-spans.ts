import { decodeString } from 'micromark-util-decode-string';
import type { LanguageId } from '../../model/language.ts';
import { languageOfTag } from './language-tags.ts';
import type { Phrase, Placeholders } from './placeholders.ts';

const span = /<span((?:\s+pulumi-lang-\w+="[^"]*")+)\s*>((?:(?!<\/?span\b)[^])*)<\/span>/g;
const attribute = /pulumi-lang-(\w+)="([^"]*)"/g;

/** Replaces the bridge's `<span pulumi-lang-go="…">` elements with placeholders. */
export function liftLanguageSpans(
  source: string,
  languages: LanguageId[],
  phrases: Placeholders<Phrase>,
): string {
  return source.replace(span, (_, attributes: string, fallback: string) => {
    const authored = new Map<LanguageId | undefined, string>();
    for (const [, tag = '', value = ''] of attributes.matchAll(attribute)) {
      authored.set(languageOfTag(tag), value);
    }
    const values = languages.map((language) => authored.get(language) ?? fallback);
    const first = values[0] ?? fallback;
    if (values.every((value) => value === first)) return first;

    // The spaces and backticks around a name are Markdown, so they go back into the source.
    const before = values.some((value) => value !== value.trimStart()) ? ' ' : '';
    const after = values.some((value) => value !== value.trimEnd()) ? ' ' : '';
    const opening = values.some((value) => value.trimStart().startsWith('`')) ? '`' : '';
    const closing = values.some((value) => value.trimEnd().endsWith('`')) ? '`' : '';
    const spellings = new Map<LanguageId, string>();
    for (const [language, value] of authored) if (language) spellings.set(language, bare(value));
    return (
      before + opening + phrases.add({ spellings, fallback: bare(fallback) }) + closing + after
    );
  });
}

function bare(value: string): string {
  return decodeString(value.replaceAll('`', '').trim());
}
