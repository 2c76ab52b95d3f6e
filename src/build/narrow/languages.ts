import { spellingsFor } from '../../languages/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { callsOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { Listing } from '../../model/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';

/** The release in these languages only. One that has none of them keeps its own. */
export function inLanguages(release: Release, wanted: LanguageId[]): Release {
  const own = spellingsFor(release).map(({ language }) => language);
  const languages = [...new Set(wanted)].filter((language) => own.includes(language));
  if (languages.length === 0) return release;
  const isOffered = ({ syntax }: Listing) => languages.some((it) => it === languageOfTag(syntax));
  // An example in none of the languages is better than none.
  const narrowed = (run: Listing[]) =>
    run.some((it) => it.inExample && isOffered(it))
      ? run.filter((it) => isOffered(it) || !languageOfTag(it.syntax))
      : run;
  for (const { sections = [] } of [
    release,
    ...release.symbols,
    ...release.symbols.flatMap(callsOf),
  ])
    for (const section of sections)
      section.body = section.body.map((part) => (typeof part === 'string' ? part : narrowed(part)));
  return { ...release, languages };
}
