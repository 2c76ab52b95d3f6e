import type { Choice } from '../../model/constraints.ts';
import { distinct, memoize } from '../../model/maps.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import { proseOf } from '../words.ts';

const anyCue = /conflict|exclusive|one\s+of|either|(?:not|n't)\s+be\s/i;
/** The names that follow exclude the described property, but not one another. */
const conflictCue =
  /\bconflicts? with\b|\bexclusive (?:with|to|of)\b|\b(?:can ?not|can't|must not|may not) be (?:used|set|specified|combined|provided) (?:together |along |in conjunction |at the same time )?(?:with|as|(?:if|when)(?= .{1,80} (?:is|are) (?:also )?(?:specified|set|used|provided|present)\b(?! to)))\b/i;
/** The names in the sentence, or after the cue, exclude one another. */
const groupCue = /\bmutually exclusive\b|\b(exactly|only|at most|at least) one of\b/i;
/** Said of a group, it makes one of them required. */
const needCue = /\b(?:a single option|one of (?:them|these|the two)) (?:must be|is required)\b/i;
/** One of the names in it is required, with no condition before or after. */
const eitherCue =
  /^\W*(?:one of|either) (?:`\w+`(?:,? or |, ))+`\w+` (?:must be (?:set|specified|provided|supplied)|is required)\W*$/i;

const emphasis = /\*|(?<!\w)_|_(?![\w'`*])/g;

/** What the descriptions of an object's properties say about which can be set together. */
export const choicesStatedIn = memoize((properties: Property[]): Choice[] => {
  const names = new Map(properties.map(({ name }) => [keyOf(name), name]));
  const stated = properties
    .filter(({ description }) => description && anyCue.test(description))
    .flatMap((property) =>
      proseOf(property)
        .replace(emphasis, '')
        .split(/\.\s|\n\n/)
        .flatMap((sentence) => choicesOf(sentence.replace(/\s+/g, ' '), property.name, names)),
    );
  return distinct(stated);
});

const onlyWhenCue =
  /\b(?:only|required)\b[^.`]{0,40}\b(?:when|if) (?:the )?`(\w+)` is (?:set to )?((?:`"?[\w-]+"?`(?:,? or |, )?)+)/i;

/** Whether its description ties a property to values of another field, which has none of them. */
export function isRuledOut(property: Property, fields: () => Record<string, JsonValue>): boolean {
  const [, name, listed] = onlyWhenCue.exec(proseOf(property)) ?? [];
  if (!name || !listed) return false;
  const value = Object.entries(fields()).find(([key]) => keyOf(key) === keyOf(name))?.[1];
  if (value === undefined || typeof value === 'object') return false;
  return !listed.split(/[^\w-]+/).includes(String(value));
}

/** Prose spells a name as any language does. */
function keyOf(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

function choicesOf(sentence: string, own: string, names: Map<string, string>): Choice[] {
  const namedFrom = (start: number) => {
    const text = sentence.slice(start);
    const words = text.match(text.includes('`') ? /(?<=[`.])[\w-]+(?=`)/g : /[\w-]+/g) ?? [];
    return words.flatMap((word) =>
      // As in "one of the 'offset_' arguments".
      word.endsWith('_')
        ? [...names.values()].filter((name) => keyOf(name).startsWith(keyOf(word)))
        : (names.get(keyOf(word)) ?? []),
    );
  };
  const conflict = conflictCue.exec(sentence);
  if (conflict) {
    const others = namedFrom(conflict.index + conflict[0].length).filter((name) => name !== own);
    return others.map((other) => choice('none', [[own, other].sort()]));
  }
  const either = eitherCue.test(sentence) ? namedFrom(0) : [];
  if (either.length > 1)
    return [
      choice(
        'atLeastOne',
        either.sort().map((name) => [name]),
      ),
    ];
  const cue = groupCue.exec(sentence);
  if (!cue) return [];
  const amount = cue.at(1)?.toLowerCase();
  const named = namedFrom(amount ? cue.index : 0);
  const group = [...new Set(amount && named.length > 1 ? named : [own, ...named])].sort();
  if (group.length < 2) return [];
  const singles = group.map((name) => [name]);
  if (amount === 'exactly' || (!amount && needCue.test(sentence)))
    return [choice('exactlyOne', singles)];
  if (amount === 'at least') return [choice('atLeastOne', singles)];
  const pairs = group.flatMap((name, at) => group.slice(at + 1).map((other) => [name, other]));
  return [choice('none', pairs)];
}

function choice(count: Choice['count'], options: string[][]): Choice {
  return { count, options: options.map((required) => ({ required, forbidden: [] })) };
}
