import { type RawSymbol, sources } from './search-schemas.ts';

export interface BenchQuery {
  group: 'name' | 'partial name' | 'property' | 'phrase';
  spelling: string;
  text: string;
  /** Any of these is right. Without an anchor, any place on the page is. */
  targets: { page: string; anchor?: string }[];
}

const fold = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '');
const words = (name: string) =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ').toLowerCase();
const snake = (name: string) => words(name).replaceAll(' ', '_');
const pascal = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
const camel = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);

/** The same number of queries for each provider and spelling. */
export function drawQueries(symbols: RawSymbol[], seed: number): BenchQuery[] {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <Item>(items: Item[]) => items[below(items.length)] as Item;
  const namesakes = (symbol: RawSymbol) =>
    symbols.filter(({ name }) => fold(name) === fold(symbol.name));
  const inProvider = (symbol: RawSymbol) =>
    namesakes(symbol).filter(({ provider }) => provider === symbol.provider);

  const misspell = (name: string): string => {
    const at = below(name.length - 1);
    const letter = String.fromCharCode(97 + below(26));
    const [first, second] = [name.charAt(at), name.charAt(at + 1)];
    const edit = pick([second, letter + second, letter + first + second, second + first]);
    const typed = name.slice(0, at) + edit + name.slice(at + 2);
    return symbols.some((each) => fold(each.name) === fold(typed)) ? misspell(name) : typed;
  };

  const names: Record<string, (symbol: RawSymbol) => [string, RawSymbol[]]> = {
    'as written': (symbol) => [symbol.name, namesakes(symbol)],
    camelCase: (symbol) => [camel(symbol.name), namesakes(symbol)],
    snake_case: (symbol) => [snake(symbol.name), namesakes(symbol)],
    'Go and C#': (symbol) => {
      const resource = symbol.name.replace(/^get/, '');
      const clashes = symbols.some((s) => s.provider === symbol.provider && s.name === resource);
      return [
        symbol.isFunction && clashes ? `Lookup${resource}` : pascal(symbol.name),
        namesakes(symbol),
      ];
    },
    qualified: (symbol) => [`${symbol.provider}.${symbol.name}`, inProvider(symbol)],
    token: (symbol) => [symbol.token, [symbol]],
    'separate words': (symbol) => [words(symbol.name), namesakes(symbol)],
    typo: (symbol) => [misspell(symbol.name), namesakes(symbol)],
  };
  const parts: Record<string, (name: string) => string> = {
    prefix: (name) => name.slice(0, Math.max(4, Math.ceil(name.length * 0.7))),
    'last words': (name) => words(name).split(' ').slice(-2).join(' '),
  };

  const phrases = uniquePhrases(symbols);
  return Object.keys(sources).flatMap((provider) => {
    const own = symbols.filter((symbol) => symbol.provider === provider);
    const times = (count: number, draw: () => BenchQuery) => Array.from({ length: count }, draw);

    const property = (
      spelling: string,
      isNested: boolean,
      spell: (name: string) => string,
      isOwned = true,
    ) =>
      times(8, () => {
        const fits = ({ path }: { path: string[] }) => path.length > 1 === isNested;
        const symbol = pick(own.filter(({ properties }) => properties.some(fits)));
        const { path } = pick(symbol.properties.filter(fits));
        const anchor = path.join('.');
        const holders = symbols.filter(({ properties }) =>
          properties.some((p) => p.path.join('.') === anchor),
        );
        return {
          group: 'property',
          spelling,
          text: [...(isOwned ? [symbol.name] : []), ...path.map(spell)].join('.'),
          targets: (isOwned ? namesakes(symbol) : holders).map(({ page }) => ({ page, anchor })),
        };
      });
    const descriptions = phrases.filter(({ targets }) =>
      targets[0]?.page.startsWith(`/${provider}/`),
    );

    return [
      ...Object.entries(names).flatMap(([spelling, spell]) =>
        times(6, () => {
          const [text, targets] = spell(pick(own));
          return { group: 'name', spelling, text, targets };
        }),
      ),
      ...Object.entries(parts).flatMap(([spelling, cut]) =>
        times(6, () => {
          const text = cut(pick(own).name);
          const targets = symbols.filter(({ name }) => fold(name).includes(fold(text)));
          return { group: 'partial name', spelling, text, targets };
        }),
      ),
      ...property('as written', false, String),
      ...property('snake_case', false, snake),
      ...property('PascalCase', false, pascal),
      ...property('nested', true, String),
      ...property('path alone', true, String, false),
      ...times(30, () => {
        const { texts, targets } = pick(descriptions);
        return { group: 'phrase', spelling: 'six words', text: pick(texts), targets };
      }),
    ];
  });
}

/** For each description, its runs of six words that no other has, and the places that show it. */
function uniquePhrases(symbols: RawSymbol[]) {
  const places = new Map<string, BenchQuery['targets']>();
  const record = (description: string, target: BenchQuery['targets'][number]) =>
    places.get(description)?.push(target) ?? places.set(description, [target]);
  for (const { page, description, properties } of symbols) {
    record(description, { page });
    for (const each of properties) record(each.description, { page, anchor: each.path.join('.') });
  }
  const all = [...places].map(([description, targets]) => ({
    texts: phrasesOf(description),
    targets,
  }));
  const counts = new Map<string, number>();
  for (const { texts } of all) {
    for (const key of new Set(texts.map(fold))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return all
    .map(({ texts, targets }) => ({
      texts: texts.filter((text) => counts.get(fold(text)) === 1),
      targets,
    }))
    .filter(({ texts }) => texts.length > 0);
}

/** As a reader would copy them from the page: within a line, and not from a block of code. */
function phrasesOf(description: string): string[] {
  const lines = description
    .replace(/```[^]*?```/g, '')
    .replace(/<\/?span[^>]*>|`|\*\*/g, '')
    .replace(/\[Reference Page\]\([^)]*\)|<!--.*-->|\{\{%.*%\}\}/g, '\n')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .split('\n');
  return lines.flatMap((line) => {
    const all = line.split(/\s+/).filter(fold);
    return all.slice(5).map((_, start) => all.slice(start, start + 6).join(' '));
  });
}
