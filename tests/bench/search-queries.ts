import { type Ecosystem, type RawSymbol, sources } from './search-schemas.ts';

export interface BenchQuery {
  group: 'name' | 'part' | 'typo' | 'property' | 'phrase';
  spelling: string;
  text: string;
  /** Any of these is right. Without an anchor, any place on the page is. */
  targets: { page: string; anchor?: string }[];
}

/** The share of queries whose target must be among the first so many results. */
export const goals: Record<BenchQuery['group'], { within: number; share: number }> = {
  name: { within: 1, share: 0.99 },
  part: { within: 1, share: 0.99 },
  typo: { within: 3, share: 0.95 },
  property: { within: 3, share: 0.95 },
  phrase: { within: 3, share: 0.95 },
};

export function isTarget(href: string, { group, targets }: BenchQuery): boolean {
  const [page, hash = ''] = href.split('#');
  // An output that differs from the input of its name has a suffix.
  const anchor = decodeURIComponent(hash).replace(/:\w+/g, '');
  const anyAnchor = group === 'phrase' ? anchor : '';
  return targets.some((target) => target.page === page && (target.anchor ?? anyAnchor) === anchor);
}

type Answer = [text: string, targets: { page: string }[]];
type Spelling = [
  group: BenchQuery['group'],
  spelling: string,
  spell: (symbol: RawSymbol) => Answer,
  fits?: (symbol: RawSymbol) => boolean,
];

const fold = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '');
const words = (name: string) =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ').toLowerCase();
const snake = (name: string) => words(name).replaceAll(' ', '_');
const pascal = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
const camel = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);

/** The same number of queries for each provider and spelling, or fewer where it has too little. */
export function drawQueries(symbols: RawSymbol[], seed: number): BenchQuery[] {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <Item>(items: Item[]) => items[below(items.length)] as Item;
  /** No item is drawn twice, so that a small provider does not repeat itself. */
  const some = <Item>(count: number, items: Item[], draw: (item: Item) => BenchQuery) => {
    const left = [...items];
    const drawn = Array.from({ length: count }, () => left.splice(below(left.length), 1));
    return drawn.flat().map(draw);
  };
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

  /** As Terraform names a bridged symbol. A resource and its data source share the name. */
  const terraformName = ({ ecosystem, provider, name }: RawSymbol) =>
    ecosystem === 'bridged'
      ? `${provider}_${snake(name.replace(/^get/, '')).replace(new RegExp(`^${provider}_`), '')}`
      : name;
  const inTerraform = (symbol: RawSymbol) =>
    symbols.filter((each) => terraformName(each) === terraformName(symbol));
  const resourceFirst = (symbol: RawSymbol) => {
    const resources = inTerraform(symbol).filter(({ isFunction }) => !isFunction);
    return resources.length > 0 ? resources : [symbol];
  };
  /** A whole name comes before a part of one, so `Remote` must give the module `remote`. */
  const having = (text: string): Answer => {
    const holders = symbols.filter(({ name }) => fold(name).includes(fold(text)));
    const above = symbols.flatMap(pagesAbove).filter(({ name }) => fold(name) === fold(text));
    const isSymbol = holders.some(({ name }) => fold(name) === fold(text));
    return [text, above.length > 0 && !isSymbol ? above : holders];
  };
  const lastWords = ({ name }: RawSymbol, count: number) => words(name).split(/[ _]/).slice(-count);
  const among =
    (...ecosystems: Ecosystem[]) =>
    (symbol: RawSymbol) =>
      ecosystems.includes(symbol.ecosystem);
  const isCased = among('pulumi', 'bridged', 'crd');
  const isTerraform = among('bridged', 'terraform');
  const isDataSource = (symbol: RawSymbol) => isTerraform(symbol) && symbol.isFunction;

  const spellings: Spelling[] = [
    ['name', 'as written', (it) => [it.name, namesakes(it)]],
    ['name', 'camelCase', (it) => [camel(it.name), namesakes(it)], isCased],
    ['name', 'snake_case', (it) => [snake(it.name), namesakes(it)], isCased],
    [
      'name',
      'Go and C#',
      (it) => {
        const resource = it.name.replace(/^get/, '');
        const clashes = symbols.some(
          (s) => s.provider === it.provider && !s.isFunction && s.name === resource,
        );
        return [it.isFunction && clashes ? `Lookup${resource}` : pascal(it.name), namesakes(it)];
      },
      among('pulumi', 'bridged'),
    ],
    ['name', 'qualified', (it) => [`${it.provider}.${it.name}`, inProvider(it)], isCased],
    ['name', 'token', (it) => [it.token, [it]], isCased],
    ['name', 'separate words', (it) => [words(it.name).replaceAll('_', ' '), namesakes(it)]],
    ['name', 'kind: Name', (it) => [`kind: ${it.name}`, inProvider(it)], among('crd')],
    ['name', 'Terraform name', (it) => [terraformName(it), resourceFirst(it)], isTerraform],
    ['name', 'data source', (it) => [terraformName(it), resourceFirst(it)], isDataSource],
    ['name', 'data.name', (it) => [`data.${terraformName(it)}`, [it]], isDataSource],
    [
      'part',
      'start',
      ({ name }) => having(name.slice(0, Math.max(4, Math.ceil(name.length * 0.7)))),
    ],
    ['part', 'last words', (it) => having(lastWords(it, 2).join(' '))],
    ['part', 'LastWords', (it) => having(lastWords(it, 2).map(pascal).join(''))],
    ['part', 'last word', (it) => having(lastWords(it, 1).map(pascal).join(''))],
    ['typo', 'name', (it) => [misspell(it.name), namesakes(it)]],
    ['typo', 'Terraform name', (it) => [misspell(terraformName(it)), inTerraform(it)], isTerraform],
  ];

  const phrases = uniquePhrases(symbols);
  return Object.keys(sources).flatMap((provider) => {
    const own = symbols.filter((symbol) => symbol.provider === provider);

    const property = (
      spelling: string,
      isNested: boolean,
      spell: (name: string) => string,
      isOwned = true,
    ) => {
      const fits = ({ path }: { path: string[] }) => path.length > 1 === isNested;
      return some(
        4,
        own.filter(({ properties }) => properties.some(fits)),
        (symbol) => {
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
        },
      );
    };
    const phrase = (spelling: string, count: number, isDeprecation: boolean) =>
      some(
        count,
        phrases.filter(
          (it) =>
            it.targets[0]?.page.startsWith(`/${provider}/`) && it.isDeprecation === isDeprecation,
        ),
        ({ texts, targets }) => ({ group: 'phrase', spelling, text: pick(texts), targets }),
      );

    return [
      ...spellings.flatMap(([group, spelling, spell, fits = () => true]) =>
        some(5, own.filter(fits), (symbol) => {
          const [text, targets] = spell(symbol);
          return { group, spelling, text, targets };
        }),
      ),
      ...property('as written', false, String),
      ...property('snake_case', false, snake),
      ...property('PascalCase', false, pascal),
      ...property('nested', true, String),
      ...property('path alone', true, String, false),
      ...phrase('description', 15, false),
      ...phrase('deprecation', 5, true),
    ];
  });
}

/** The pages of a symbol's provider, of its settings and of its module. */
function pagesAbove({ provider, page }: RawSymbol): { name: string; page: string }[] {
  const root = `/${provider}/latest/`;
  const module = page.split('/').slice(4, -2).join('/');
  return [
    { name: provider, page: root },
    { name: 'provider', page: `${root}provider/` },
    { name: module, page: `${root}modules/${module}/` },
  ];
}

/** For each description, its runs of six words that no other has, and the places that show it. */
function uniquePhrases(symbols: RawSymbol[]) {
  const places = new Map<string, BenchQuery['targets']>();
  const record = (description: string, target: BenchQuery['targets'][number]) =>
    places.get(description)?.push(target) ?? places.set(description, [target]);
  const deprecations = new Set<string>();
  for (const { page, properties, ...symbol } of symbols) {
    for (const { path, description, deprecation } of [
      { ...symbol, path: undefined },
      ...properties,
    ]) {
      record(description, { page, anchor: path?.join('.') });
      if (!deprecation) continue;
      record(deprecation, { page, anchor: path?.join('.') });
      deprecations.add(deprecation);
    }
  }
  const all = [...places].map(([description, targets]) => ({
    texts: phrasesOf(description),
    isDeprecation: deprecations.has(description),
    targets,
  }));
  const counts = new Map<string, number>();
  for (const { texts } of all) {
    for (const key of new Set(texts.map(fold))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return all
    .map(({ texts, ...rest }) => ({
      texts: texts.filter((text) => counts.get(fold(text)) === 1),
      ...rest,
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
