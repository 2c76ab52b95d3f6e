import { ecosystemOf } from '../../ecosystems/index.ts';
import { loadAll } from 'js-yaml';
import { append, groupBy, memoize } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { JsonValue } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { type Listing, listingsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { sectionsOf } from '../../prose/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';
import { type Entries, literalsAt } from './literals.ts';

/** What an authored example gives a symbol. A null is a value that only running it would give. */
interface Use {
  symbol: ApiSymbol;
  inputs: Entries;
}

/** The inputs that a release's authored examples give each symbol, the plainest use first. */
export const usesIn = memoize((release: Release): Map<ApiSymbol, Entries[]> => {
  const read =
    ecosystemOf(release).examples.authoredAs === 'manifest'
      ? manifestReader(release)
      : programReader(release);
  const found = new Map<ApiSymbol, { inputs: Entries; rank: number }[]>();
  for (const owner of [...release.symbols, release, ...(release.articles ?? [])]) {
    const listings = sectionsOf(owner).flatMap(listingsIn);
    for (const [at, { symbol, inputs }] of read(listings).entries()) {
      if (Object.keys(inputs).length === 0) continue;
      // Authors open a symbol's own page with its commonest use. Elsewhere, the shortest is it.
      const rank = symbol === owner ? -1 / (at + 1) : JSON.stringify(inputs).length;
      append(found, symbol, { inputs, rank });
    }
  }
  return new Map(
    [...found].map(([symbol, uses]) => [
      symbol,
      uses.sort((left, right) => left.rank - right.rank).map(({ inputs }) => inputs),
    ]),
  );
});

function inLanguage(listings: Listing[], language: string): Listing[] {
  return listings.filter(({ syntax }) => languageOfTag(syntax) === language);
}

function manifestReader({ symbols }: Release) {
  const kinds = new Map(symbols.map((symbol) => [symbol.token, symbol]));
  return (listings: Listing[]): Use[] =>
    inLanguage(listings, 'yaml')
      .flatMap(({ code, values }) => (values ? [values] : documentsIn(code)))
      .flatMap(({ apiVersion, kind, ...inputs }) => {
        const isNamed = typeof apiVersion === 'string' && typeof kind === 'string';
        const symbol = isNamed && kinds.get(`${apiVersion}/${kind}`);
        return symbol ? { symbol, inputs } : [];
      });
}

function documentsIn(code: string): Entries[] {
  // Aliases can refer to themselves, or stand for more values than fit in memory.
  if (/[\s[,]\*\w/.test(code)) return [];
  try {
    return loadAll(code).filter((it): it is Entries => typeof it === 'object' && it !== null);
  } catch {
    return [];
  }
}

const hclBlock = /^ *(resource|data|ephemeral|provider) +"([\w-]+)"(?: +"([\w-]+)")? *(?=\{)/gm;
const sdkCall = /^ *(?:(?:export )?(?:const )?(\w+) = )?(?:new |await )?(\w+(?:\.\w+)+)(?=\()/gm;

function programReader(release: Release) {
  const byToken = groupBy(release.symbols, ({ token }) => token);
  const byName = groupBy(release.symbols, ({ name }) => looseName(name));

  function blocksIn(code: string) {
    return [...code.matchAll(hclBlock)].map((match) => {
      const [, keyword = '', type = '', label] = match;
      const token = keyword === 'resource' ? type : `${keyword}.${type}`;
      const isOwnProvider = keyword === 'provider' && type === release.name;
      const [symbol] = (isOwnProvider ? byName.get('provider') : byToken.get(token)) ?? [];
      return { match, symbol, label: `${token}.${label}` };
    });
  }

  function callsIn(code: string) {
    return [...code.matchAll(sdkCall)].map((match) => {
      const [, label = '', callee = ''] = match;
      const [alias = '', ...path] = callee.split('.').map(looseName);
      const name = path.pop()?.replace(/^(get.+)output$/, '$1') ?? '';
      const isOwn = looseName(release.name).endsWith(alias);
      const symbol = byName.get(name)?.find(({ module }) => looseName(module) === path.join(''));
      return { match, symbol: isOwn ? symbol : undefined, label };
    });
  }

  function usesOf({ code }: Listing): Use[] {
    const values = new Map<string, JsonValue>();
    const declared =
      ecosystemOf(release).examples.authoredAs === 'hcl' ? blocksIn(code) : callsIn(code);
    return declared.flatMap(({ match, symbol, label }) => {
      if (!symbol) return [];
      const inputs = literalsAt(code, match.index + match[0].length, (name) => values.get(name));
      for (const [key, value] of Object.entries(inputs)) values.set(`${label}.${key}`, value);
      return { symbol, inputs };
    });
  }

  // Every language says the same, so one is enough.
  const languages =
    ecosystemOf(release).examples.authoredAs === 'hcl' ? ['hcl'] : ['typescript', 'python'];
  return (listings: Listing[]): Use[] =>
    languages
      .map((language) => inLanguage(listings, language))
      .find(({ length }) => length > 0)
      ?.flatMap(usesOf) ?? [];
}
