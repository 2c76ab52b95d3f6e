import { append } from '../../../model/maps.ts';
import type { Problem } from '../../../model/problem.ts';
import type { Release } from '../../../model/release.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import { type Entry, wordsOf } from '../../readers/terraform-docs/entry.ts';
import { type List, listsOf } from '../../readers/terraform-docs/lists.ts';
import { fragmentLink, squash } from '../../readers/terraform-docs/members.ts';
import type { Page } from '../../readers/terraform-docs/page.ts';
import { placeNotes } from './notes.ts';
import { type Placement, placeLists, type Target } from './place.ts';
import { blockNoteOf, remainderOf } from './remainder.ts';
import { statedIn } from './stated.ts';

/** Points at a list that now stands under the property. */
const pointer =
  /\(see \[below for nested schema\]\(#[^()]*\)\)|\bStructure is (?:documented below|\[documented below\]\(#[^()]*\))(?:\.|$)/gm;

/** Gives a symbol's properties what a page lists about them, and returns the rest of the page. */
export function describeProperties(release: Release, symbol: ApiSymbol, page: Page) {
  const lists = listsOf(page);
  const placement = placeLists(release, symbol, lists);
  const definitions = page.body.match(/^\[[^\]\n]+\]: +\S.*/gm) ?? [];
  const names = placement.targets.flatMap(({ path }) => path.at(-1) ?? []);
  const leadsOf = new Map<Target, string[]>();
  for (const [list, blocks] of placement.blocks) {
    const note = blockNoteOf(list, placement);
    if (note) for (const block of blocks) append(leadsOf, block, note);
  }
  const notes = placeNotes(lists, placement);
  for (const [{ text }, owners] of notes) for (const owner of owners) append(leadsOf, owner, text);
  for (const target of placement.targets) {
    const text = textOf(target, placement.placed);
    const leads = leadsOf.get(target) ?? [];
    if (!text && leads.length === 0) continue;
    const own = [text, ...leads].join();
    const used = definitions.filter((line) => own.includes(line.slice(0, line.indexOf(']') + 1)));
    for (const property of target.properties) {
      const parts = [fullerOf(text, property.description), ...new Set(leads), ...used];
      property.description = relinked(parts.filter(Boolean).join('\n\n'), placement, target);
      delete property.plainText;
      const stated = statedIn(text, property.type, names);
      if (stated && isSettable(symbol, target)) property.known = { stated };
    }
  }
  return {
    text: relinked(remainderOf(page, lists, placement, notes.keys()), placement),
    disagreements: disagreementsOf(symbol, lists, placement),
  };
}

/** The page's words, unless they are only a part of the schema's. */
function fullerOf(text: string, description = ''): string {
  const [part, whole] = [squash(text), squash(description)];
  return !text || (whole.length > part.length && whole.startsWith(part)) ? description : text;
}

/** A link to the heading of a block's list leads to the block's row, since the heading is gone. */
function relinked(text: string, { blocks }: Placement, from?: Target): string {
  return text.replace(fragmentLink, (link, fragment: string) => {
    const meant = [...blocks]
      .filter(([{ anchors }]) => anchors.some((anchor) => squash(anchor) === squash(fragment)))
      .flatMap(([, targets]) => targets);
    const block = meant.find((target) => target === from) ?? meant[0];
    return block ? `](#${block.path.join('.')})` : link;
  });
}

function textOf({ entries, children }: Target, placed: Set<Entry>): string {
  const texts = entries.map((entry) => {
    const { text } = wordsOf(entry, placed);
    return (children.size > 0 ? text.replace(pointer, '') : text).trim();
  });
  // What is listed as an argument and again as an attribute often only repeats itself.
  const distinct = [...new Set(texts)].filter(Boolean);
  const isRepeat = (text: string) =>
    /^See Argument Reference above\.?$/i.test(text) ||
    distinct.some((other) => other.length > text.length && other.includes(text.replace(/\.$/, '')));
  return distinct.filter((text) => !isRepeat(text)).join('\n\n');
}

function isSettable({ inputs }: ApiSymbol, { path, properties }: Target): boolean {
  return inputs.some(({ name }) => name === path[0]) && !properties.some((it) => it.readOnly);
}

function disagreementsOf(symbol: ApiSymbol, lists: List[], placement: Placement): Problem[] {
  const { placed, targets } = placement;
  const at = ({ line }: Entry, message: string) => ({ place: `line ${line}`, message });
  const unplaced = lists
    .flatMap(({ entries }) => entries.filter((entry) => !placed.has(entry)))
    .map((entry) => {
      const name = entry.paths[0]?.join('.');
      return at(entry, `"${name}" has no place in the schema of ${symbol.name}.`);
    });
  const flagged = targets.flatMap((target) => {
    const [entry] = target.entries;
    if (!entry || !isSettable(symbol, target)) return [];
    const isRequired = target.properties[0]?.required;
    const [actual, other] = isRequired ? ['required', 'Optional'] : ['optional', 'Required'];
    const message = `"${target.path.join('.')}" is ${other.toLowerCase()} here, but ${actual} in the schema.`;
    return wordsOf(entry).marks.includes(other) ? at(entry, message) : [];
  });
  const unlisted = targets
    .filter(({ path, entries }) => path.length === 1 && entries.length === 0)
    .flatMap(({ path }) => path)
    .filter((name) => name !== 'id' && name !== 'timeouts');
  const message = `The schema of ${symbol.name} also has ${unlisted.join(', ')}.`;
  return [...unplaced, ...flagged, ...(unlisted.length > 0 ? [{ message }] : [])];
}
