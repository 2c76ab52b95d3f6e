import { ecosystemOf } from '../../ecosystems/index.ts';
import { idOf } from '../../model/lookup.ts';
import { append, ensure, groupBy, memoize } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { JsonValue } from '../../model/property.ts';
import { releaseFact, releaseQuestions } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import { type Listing, listingsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { sectionsOf } from '../../prose/sections.ts';
import { languageOfTag } from '../../prose/source/language-tags.ts';
import { toJson } from '../../values/tree.ts';
import { readYaml } from '../../values/yaml.ts';
import { blocksIn } from './hcl.ts';
import { type Entries, literalsAt } from './literals.ts';

/** What an authored example gives a symbol. A null is a value that only running it would give. */
interface Use {
  symbol: ApiSymbol;
  inputs: Entries;
}

const readers = { manifest: manifestReader, hcl: blockReader, program: callReader };

/** Of a symbol's authored uses, the first that has the chosen property, else the first of all. */
export const useShowing = releaseQuestions.define(
  'authored use',
  (release, { symbol, chosen }: { symbol: string; chosen?: string }) => {
    const uses = usesOfSymbol(release, symbol) ?? [];
    const key = chosen !== undefined && `${JSON.stringify(chosen)}:`;
    return uses.find((use) => key && JSON.stringify(use).includes(key)) ?? uses[0];
  },
);

const usesOfSymbol = releaseFact(
  'authored uses',
  (release) => new Map([...usesIn(release)].map(([symbol, uses]) => [idOf(symbol), uses])),
);

/** The inputs that a release's authored examples give each symbol, the plainest use first. */
export const usesIn = memoize((release: Release): Map<ApiSymbol, Entries[]> => {
  const read = readers[ecosystemOf(release).examples.authoredAs](release);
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
  // Aliases can stand for more values than an example should show.
  if (/[\s[,]\*\w/.test(code)) return [];
  try {
    const documents = readYaml(code, { isStrict: true });
    return documents.filter(({ kind }) => kind === 'object').map((it) => toJson(it) as Entries);
  } catch {
    return [];
  }
}

function blockReader({ name, symbols }: Release) {
  const byToken = groupBy(symbols, ({ kind, token }) =>
    kind === 'provider' ? `provider.${name}` : token,
  );
  return (listings: Listing[]): Use[] =>
    inLanguage(listings, 'hcl')
      .flatMap(({ code }) => blocksIn(code))
      .flatMap(({ token, inputs }) => {
        const [symbol] = byToken.get(token) ?? [];
        return symbol ? { symbol, inputs } : [];
      });
}

const sdkCall = /^ *(?:(?:export )?(?:const )?(\w+) = )?(?:new |await )?(\w+(?:\.\w+)+)(?=\()/gm;

/** Releases share most listings, so each is read once. */
const programOf = memoize(({ code }: Listing) => ({
  calls: [...code.matchAll(sdkCall)].map(({ 0: head, 1: label = '', 2: callee = '', index }) => {
    const [alias = '', ...path] = callee.split('.').map(looseName);
    const name = path.pop()?.replace(/^(get.+)output$/, '$1') ?? '';
    return { alias, path: path.join(''), name, label, start: index + head.length };
  }),
  inputsByCalls: new Map<string, Entries[]>(),
}));

/** A call may refer to what an earlier one was given. */
function inputsOf(code: string, calls: { label: string; start: number }[]): Entries[] {
  const values = new Map<string, JsonValue>();
  return calls.map(({ label, start }) => {
    const inputs = literalsAt(code, start, (reference) => values.get(reference));
    for (const [key, value] of Object.entries(inputs)) values.set(`${label}.${key}`, value);
    return inputs;
  });
}

function callReader(release: Release) {
  const byName = groupBy(release.symbols, ({ name }) => looseName(name));

  function usesOf(listing: Listing): Use[] {
    const { calls, inputsByCalls } = programOf(listing);
    const own = calls.flatMap(({ alias, path, name, label, start }) => {
      const symbol = byName.get(name)?.find(({ module }) => looseName(module) === path);
      return symbol && looseName(release.name).endsWith(alias) ? { symbol, label, start } : [];
    });
    const key = own.map(({ start }) => start).join();
    const inputs = ensure(inputsByCalls, key, () => inputsOf(listing.code, own));
    return own.map(({ symbol }, at) => ({ symbol, inputs: inputs[at] ?? {} }));
  }

  // Every language says the same, so one is enough.
  return (listings: Listing[]): Use[] =>
    ['typescript', 'python']
      .map((language) => inLanguage(listings, language))
      .find(({ length }) => length > 0)
      ?.flatMap(usesOf) ?? [];
}
