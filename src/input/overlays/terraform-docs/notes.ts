import { codeSpansIn, type Entry } from '../../readers/terraform-docs/entry.ts';
import { isCallout, type List } from '../../readers/terraform-docs/lists.ts';
import type { Passage } from '../../readers/terraform-docs/page.ts';
import type { Placement, Target } from './place.ts';

const aboutLast = /\bthis (?:argument|attribute|field|property|option|setting|parameter|value)\b/i;

/** The paragraphs between lists that are about certain properties, and those properties. */
export function placeNotes(lists: List[], { targets, blocks }: Placement): Map<Passage, Target[]> {
  const placed = new Map<Passage, Target[]>();
  const targetsOf = (wanted: Entry[]) =>
    targets.filter(({ entries }) => entries.some((entry) => wanted.includes(entry)));
  for (const [index, list] of lists.entries()) {
    const next = lists[index + 1];
    const goesOn = next && !next.heading && !next.lead && !next.isAfterRule;
    const last = list.entries.slice(-1);
    for (const note of [...list.notes.before, ...list.notes.after]) {
      const names = codeSpansIn(note.text);
      const named = list.entries.filter(({ paths }) =>
        paths.some((it) => names.includes(it.join('.'))),
      );
      const follows = list.notes.after.includes(note);
      const isOfLast = follows && (goesOn === true || aboutLast.test(note.text));
      // A plain paragraph after the last item may be about the whole page.
      if (follows && !isOfLast && !isCallout(note)) continue;
      const own = targetsOf(isOfLast ? last : isCallout(note) ? named : []);
      const owners = own.length > 0 || isOfLast ? own : (blocks.get(list) ?? []);
      if (owners.length > 0) placed.set(note, owners);
    }
  }
  return placed;
}
