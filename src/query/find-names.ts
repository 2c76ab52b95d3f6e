import { looseName } from '../model/names.ts';
import { type Entry, type Filters, filtersFor, type Kind, kindOf, namesOf } from './entry.ts';
import { plainerNames } from './name-parts.ts';
import { keys, type ProviderFacts, type Row, type Scan, withProvider } from './name-rows.ts';
import { parseQuery, type Query, type Span } from './query.ts';
import { merge, rank, type Ranked } from './rank.ts';
import { readingsOf } from './readings.ts';
import { correct } from './spelling.ts';

const mostTrees = 4;

/** What a query names, best first. It reads a bounded number of pieces, however large the site. */
export async function findNames(
  scan: Scan,
  text: string,
  filters: Filters = {},
  providers: Pick<ProviderFacts, 'id' | 'name'>[] = [],
): Promise<Ranked[]> {
  const [settings, named] = await Promise.all([
    findSettings(scan, text),
    findNamed(scan, text, filters, providers),
  ]);
  return [...settings.filter(passes(filters)), ...named];
}

/** What has a word in its name. It looks for no typo and no path, which would cost more pieces. */
export async function findWord(scan: Scan, word: string, filters: Filters): Promise<Ranked[]> {
  const found = await lookUp(scan, [word], [word], filters);
  return rank(parseQuery(word), found.filter(passes(filters))).filter(({ isVague }) => !isVague);
}

/** Those that read an environment variable, in the index's order. */
async function findSettings(scan: Scan, text: string): Promise<Ranked[]> {
  const [, name] = /^(?:export )?\$?\{?([A-Z][A-Z\d_]{3,})\}?(?:=.*)?$/.exec(text.trim()) ?? [];
  const rows = name ? await scan(withProvider(keys.variable(name)), 1) : [];
  return entriesOf(rows).map((entry) => ({
    ...entry,
    score: Infinity,
    isVague: false,
    isWhole: true,
  }));
}

function passes({ provider, kind }: Filters): (entry: Entry) => boolean {
  return (entry) =>
    (!provider || entry.subject.provider === provider) &&
    (!kind || filtersFor(kindOf(entry)).includes(kind as Kind));
}

async function findNamed(
  scan: Scan,
  text: string,
  filters: Filters,
  providers: Pick<ProviderFacts, 'id' | 'name'>[],
): Promise<Ranked[]> {
  const allowed = providers.filter(({ id }) => id === (filters.provider ?? id));
  for (const name of plainerNames(text)) {
    const found = readingsOf(name, allowed).map(async (reading) => {
      const { provider = filters.provider } = reading;
      const ranked = await findAsTyped(scan, reading.text, { ...filters, provider });
      return {
        reading,
        ranked: reading.isStripped ? ranked.filter(endsQuery(reading.text)) : ranked,
      };
    });
    const ranked = merge(await Promise.all(found));
    if (ranked.length > 0) return ranked;
  }
  return [];
}

/** Tests whether an entry's whole name is what the text ends in. */
function endsQuery(text: string): (entry: Entry) => boolean {
  const { parts, spans } = parseQuery(text);
  const endings = spans.filter(({ end }) => end === parts.length).map(({ name }) => name);
  return (entry) => looseNamesOf(entry).some((name) => endings.includes(name));
}

async function findAsTyped(scan: Scan, text: string, filters: Filters): Promise<Ranked[]> {
  const query = parseQuery(text);
  const { pages, members, owners, doubtful } = namesToLookUp(query);
  const found = await lookUp(scan, pages, members, filters);

  const known = new Set(found.flatMap(looseNamesOf));
  // A sentence is respelled word by word.
  const unknown = query.isSentence ? [] : doubtful.filter((name) => !known.has(name));
  const corrected = (
    await Promise.all(unknown.map((name) => correct(scan, keys.names, name)))
  ).flat();
  found.push(...(await lookUp(scan, corrected, corrected, filters)));

  const trees = treesNamed(query, found, new Set([...owners, ...corrected]));
  const rows = await Promise.all(trees.map((tree) => scan(keys.tree(tree), 8)));
  const candidates = [...found, ...entriesOf(rows.flat())];
  return rank(query, candidates.filter(passes(filters)));
}

async function lookUp(scan: Scan, pages: string[], members: string[], { provider }: Filters) {
  const prefixes = [pages.map(keys.page), members.map(keys.member)].flatMap((all) => [
    ...new Set([...all, ...(provider ? all.map((key) => withProvider(key, provider)) : [])]),
  ]);
  const rows = await Promise.all(prefixes.map((prefix) => scan(prefix, 1)));
  return entriesOf(rows.flat()).filter(passes({ provider }));
}

function namesToLookUp({ parts, spans, isSentence }: Query) {
  const names = (test: (span: Span) => boolean) =>
    spans
      .filter((span) => (isSentence ? span.end - span.start === parts.length : test(span)))
      .map(({ name }) => name);
  const isLast = ({ end }: Span) => end === parts.length;
  const isShort = ({ start, end }: Span) => end - start === 1;
  // A path's owner is near its start, after a provider and a module at most.
  const isOwner = (span: Span) =>
    !isLast(span) && !span.crosses && (span.start === 0 || (isShort(span) && span.start < 5));
  return {
    pages: names((span) => isOwner(span) || (isLast(span) && !span.crosses)),
    // Members with a common name are filed under their parents' names too.
    members: names(
      (span) =>
        (isLast(span) && (!span.crosses || span.end - span.start <= 3)) ||
        (isOwner(span) && span.start === 0),
    ),
    owners: names(isOwner),
    doubtful: names(
      (span) =>
        !span.crosses && (isLast(span) ? span.start === 0 || isShort(span) : span.end === 1),
    ),
  };
}

function entriesOf(rows: Row[]): Entry[] {
  return rows.flatMap(([, subject, members]): Entry[] => {
    if (!subject) return [];
    return members ? members.map((member) => ({ subject, member })) : [{ subject }];
  });
}

function looseNamesOf({ subject, member }: Entry): string[] {
  return (member ? member.path.slice(-1) : namesOf(subject)).map(looseName);
}

/** The trees of the pages and types that the query may go on to name a member of. */
function treesNamed(query: Query, found: Entry[], names: Set<string>): string[] {
  const owners = found.filter(
    (entry) => !entry.member && looseNamesOf(entry).some((name) => names.has(name)),
  );
  const best = query.parts
    .map((_, dropped) => query.parts.slice(0, -dropped - 1).join(' '))
    .flatMap((start) => rank(parseQuery(start), owners));
  return [...new Set(best.flatMap(({ subject }) => subject.tree ?? []))].slice(0, mostTrees);
}
