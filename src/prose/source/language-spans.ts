import { decodeString } from 'micromark-util-decode-string';
import type { LanguageId } from '../../model/language.ts';
import { languageOfTag } from './language-tags.ts';
import { type Phrase, Placeholders } from './placeholders.ts';

// The bridge escapes nothing, and a value keeps what stood on either side of the name: a quote, a
// backtick, a bracket or white space. So a quote ends a value only before the next attribute or `>`.
const span =
  /<span(\s+pulumi-lang-\w+="(?:(?!<\/?span\b)[^])*?")\s*>((?:(?!<\/?span\b)[^])*)<\/span>/g;
const attribute = /pulumi-lang-(\w+)="([^]*?)"(?=\s+pulumi-lang-|$)/g;
const opening = /^[\s"`[]*/;
const closing = /(?<![\s"`\]])[\s"`\]]*$/;

/** Replaces the bridge's `<span pulumi-lang-go="…">` elements with placeholders. */
export function liftLanguageSpans(
  source: string,
  languages: LanguageId[],
  phrases = new Placeholders<Phrase>('phrase'),
): string {
  return source.replace(span, (_, attributes: string, fallback: string) => {
    const authored = new Map<LanguageId | undefined, string>();
    for (const [, tag = '', value = ''] of attributes.matchAll(attribute)) {
      authored.set(languageOfTag(tag), value);
    }
    const values = languages.map((language) => authored.get(language) ?? fallback);
    const first = values[0] ?? fallback;
    if (values.every((value) => value === first)) return first;

    // What surrounds a name is Markdown, so it goes back into the source.
    const longest = (edge: RegExp) =>
      values
        .map((value) => edge.exec(value)?.[0] ?? '')
        .reduce((a, b) => (b.length > a.length ? b : a));
    const spellings = new Map<LanguageId, string>();
    for (const [language, value] of authored) if (language) spellings.set(language, bare(value));
    return (
      longest(opening) + phrases.add({ spellings, fallback: bare(fallback) }) + longest(closing)
    );
  });
}

/** Moves the line ends around a name out of its span, which a heading would otherwise cut in two. */
export function withSpansOnOneLine(source: string): string {
  return source.replace(span, (whole, attributes: string, fallback: string) => {
    const name = fallback.trim();
    if (!name || !fallback.includes('\n')) return whole;
    const trimmed = attributes.replace(
      attribute,
      (_, tag: string, value: string) => `pulumi-lang-${tag}="${value.trim()}"`,
    );
    return fallback.replace(name, () => `<span${trimmed}>${name}</span>`);
  });
}

function bare(value: string): string {
  return decodeString(value.replace(opening, '').replace(closing, '').replaceAll('`', ''));
}
