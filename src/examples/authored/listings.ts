import type { LanguageId } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { type Listing, listingsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { sectionsOf } from '../../prose/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';

/** Authors show how to configure a provider on its overview. */
export function pageOwnerOf(release: Release, symbol: ApiSymbol): Release | ApiSymbol {
  return symbol.kind === 'provider' ? release : symbol;
}

export function authoredListings(release: Release, symbol: ApiSymbol): Listing[] {
  return sectionsOf(pageOwnerOf(release, symbol))
    .filter(({ role }) => role === 'example')
    .flatMap(listingsIn);
}

/** The author's first example of a symbol, by preference in this language and with this field. */
export function authoredCode(
  release: Release,
  symbol: ApiSymbol,
  language: LanguageId,
  field = '',
): string | undefined {
  const listings = authoredListings(release, symbol);
  const spoken = listings.filter(({ syntax }) => languageOfTag(syntax) === language);
  const best = spoken.find(({ code }) => code.includes(field)) ?? spoken[0] ?? listings[0];
  return best?.code.trimEnd();
}
