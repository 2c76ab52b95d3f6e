import { diffArrays } from 'diff';
import { maxShown } from '../../routes/change-weight.ts';
import { isSameWord, joinWords, type Word } from './shown-words.ts';

export interface Stretch {
  /** A `gap` stands for words that are left out. */
  kind: 'same' | 'removed' | 'added' | 'gap';
  words: Word[];
}

interface Limits {
  /** Words on each side of an edit. */
  context: number;
  /** So few words are not worth a gap. */
  slack: number;
  /** Characters in all. */
  text: number;
  /** A diff costs its length times its edits. Beyond this many, the text counts as rewritten. */
  edits: number;
}

const onPages: Limits = { context: 30, slack: 30, text: maxShown.text, edits: 600 };
/** What the markup around a stretch costs, in characters of text. */
const stretchCost = 12;
const gap: Stretch = { kind: 'gap', words: [] };

/** What happened to a text, in a bounded number of characters. */
export function diffWords(older: Word[], newer: Word[], limits = onPages): Stretch[] {
  const edits = diffArrays(older, newer, { maxEditLength: limits.edits, comparator: isSameWord });
  const stretches = joinEdits(
    edits?.map(({ added, removed, value }) => ({
      kind: added ? 'added' : removed ? 'removed' : 'same',
      words: value,
    })) ?? asOneEdit(older, newer),
  );
  const near = stretches.flatMap((stretch, at) => elide(stretch, at, stretches.length, limits));
  return truncate(near, limits).map(({ kind, words }) => ({ kind, words: joinWords(words) }));
}

function asOneEdit(older: Word[], newer: Word[]): Stretch[] {
  const shorter = Math.min(older.length, newer.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSameWord(older[start], newer[start])) start++;
  while (start + end < shorter && isSameWord(older.at(-1 - end), newer.at(-1 - end))) end++;
  return [
    { kind: 'same', words: older.slice(0, start) },
    { kind: 'removed', words: older.slice(start, older.length - end) },
    { kind: 'added', words: newer.slice(start, newer.length - end) },
    { kind: 'same', words: older.slice(older.length - end) },
  ];
}

/** Edits that only a space or a small word divides read better as one phrase. */
function joinEdits(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  let [removed, added]: [Word[][], Word[][]] = [[], []];
  const closeEdit = () => {
    // A space that both sides start or end with is no part of the edit.
    joined.push(...asOneEdit(removed.flat(), added.flat()));
    [removed, added] = [[], []];
  };
  for (const [at, stretch] of stretches.entries()) {
    const { kind, words } = stretch;
    const isBetween = at > 0 && at < stretches.length - 1;
    const isSmall =
      words
        .map(({ text }) => text)
        .join('')
        .trim().length <= 3;
    if (kind === 'same' && !(isBetween && isSmall)) {
      closeEdit();
      joined.push(stretch);
      continue;
    }
    if (kind !== 'added') removed.push(words);
    if (kind !== 'removed') added.push(words);
  }
  closeEdit();
  return joined.filter(({ words }) => words.length > 0);
}

function elide(stretch: Stretch, at: number, count: number, { context, slack }: Limits): Stretch[] {
  const { kind, words } = stretch;
  const head = at === 0 ? [] : words.slice(0, context);
  const tail = at === count - 1 ? [] : words.slice(-context);
  if (kind !== 'same' || words.length <= head.length + tail.length + slack) return [stretch];
  return [{ kind, words: head }, gap, { kind, words: tail }].filter(
    (part) => part === gap || part.words.length > 0,
  );
}

/** No stretch takes over half of the room, so that a long removal cannot hide what replaces it. */
function truncate(stretches: Stretch[], limits: Limits): Stretch[] {
  const shown: Stretch[] = [];
  let room = limits.text;
  for (const { kind, words } of stretches) {
    if (room <= 0) return shown.at(-1) === gap ? shown : [...shown, gap];
    const floor = Math.max(0, room - limits.text / 2);
    const cut = words.findIndex((next) => (room -= next.text.length) < floor);
    room = Math.max(room, floor) - stretchCost;
    shown.push(...(cut === -1 ? [{ kind, words }] : [{ kind, words: words.slice(0, cut) }, gap]));
  }
  return shown;
}
