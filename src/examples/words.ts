import { groupBy, memoize } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import type { Property } from '../model/property.ts';
import { textsIn } from '../model/sections.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { lowerFirst, upperFirst } from '../model/text.ts';
import { remembering } from '../values/remembering.ts';
import type { Slot } from './slot.ts';

/** The lower-case ASCII words of a name in any casing: `podCIDRs` has `pod` and `cidrs`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/IPv(?=\d)/g, 'Ipv')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** A name as the tables of values match it: its words, the last in the singular. */
export const phraseOf = ({ name }: Pick<Property, 'name'>) => phraseOfName(name);

const phraseOfName = remembering((name) =>
  wordsOf(name)
    .join(' ')
    .replace(/(?<=\w\w)ies$/, 'y')
    .replace(/(?<=ss|x|ch|lias|tatus)es$/, '')
    .replace(/(?<=\w\w)(?<!s|tatu|lia|ubernete|\bdn|\btl|\baw)s$/, ''),
);

/** The entry for the longest ending of a phrase, in a table whose keys list phrases with commas. */
export function byEnding<Entry>(
  table: Record<string, Entry>,
): (phrase: string) => Entry | undefined {
  const entries = new Map(
    Object.entries(table).flatMap(([key, entry]) => key.split(', ').map((end) => [end, entry])),
  );
  const lastWordOf = (phrase: string) => phrase.slice(phrase.lastIndexOf(' ') + 1);
  const lastWords = new Set([...entries.keys()].map(lastWordOf));
  return (phrase) => {
    if (!lastWords.has(lastWordOf(phrase))) return undefined;
    const words = phrase.split(' ').slice(-4);
    return words.map((_, at) => entries.get(words.slice(at).join(' '))).find(Boolean);
  };
}

/** A slot's name with that of its parent in front. */
export function contextOf({ parent, property }: Slot): string {
  return `${phraseOf(parent)} ${phraseOf(property)}`;
}

/** A description's start, without the tags that spell a name in each language. */
export const proseOf = ({ description = '' }: Pick<Property, 'description'>) =>
  untagged(description);

const untagged = remembering((description) =>
  description
    .slice(0, 4000)
    .replace(/<\/?span\b[^<>]*>/g, '')
    .replace(/\\(?=[_*<['"])/g, ''),
);

/** By loose name, the items of a symbol's own list of arguments, such as `- **size** (Number) …`. */
const itemsListedIn = memoize((symbol: ApiSymbol) => {
  const items = textsIn(symbol)
    .join('\n')
    .matchAll(/^ *[-*] +(?:\*\*|`)([\w\\]+)(?:\*\*|`)(.*)/gm);
  return groupBy([...items], ([, name = '']) => looseName(name));
});

/** A property's prose. Where it has none, its symbol's description may have an item about it. */
export function proseAt({ property, draft }: Slot): string {
  if (property.description) return proseOf(property);
  const [item, namesake] = itemsListedIn(draft.symbol).get(looseName(property.name)) ?? [];
  return item && !namesake ? proseOf({ description: item[2] }) : '';
}

export function sentenceOf(property: Property): string {
  return firstSentenceOf(proseOf(property));
}

export function firstSentenceOf(prose: string): string {
  return prose.slice(0, 200).split(/\.\s/, 1)[0] ?? '';
}

/** `my-bucket` gives `myBucket`. */
export function camelCase(name: string): string {
  return lowerFirst(wordsOf(name).map(upperFirst).join(''));
}
