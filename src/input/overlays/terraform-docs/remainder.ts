import { type Entry, sourceOf } from '../../readers/terraform-docs/entry.ts';
import {
  depthOf,
  isLabel,
  isReferenceHeading,
  isSymbolHeading,
  type List,
  titleOf,
} from '../../readers/terraform-docs/lists.ts';
import type { Block, Page, Passage } from '../../readers/terraform-docs/page.ts';
import type { Placement } from './place.ts';

/** Words that announce a list and say nothing else. */
const fillers = new Set(
  `a above accept accepts addition additional all also an and are argument arguments as attribute
  attributes available be beyond by below block blocks can computed configuration contain contains data each
  export exported exports exposed field fields following for has have in is it listed nested no object of
  optional options parameters properties provider required resource set source structure subblock
  support supported supports the these this to used`.split(/\s+/),
);

function isFiller({ text }: Passage): boolean {
  const words =
    text.replace(/<(?!img)[^<>]*>|`[\w.]+`|write-only/g, '').match(/[\p{L}\d]+/gu) ?? [];
  return words.every((word) => fillers.has(word.toLowerCase()));
}

/** A lead that says something about its block belongs to that block's description. */
export function blockNoteOf(list: List, { blocks, placed }: Placement): string | undefined {
  const { lead, isOfBlock, entries } = list;
  const isWhole = isOfBlock && blocks.has(list) && entries.every((entry) => placed.has(entry));
  if (!isWhole || !lead || isFiller(lead)) return undefined;
  return lead.text.replace(/<a (?:name|id)=[^<>]*>\s*<\/a>/g, '').trim();
}

/** The Markdown of a page without the entries that went to properties, nor their mere leads. */
export function remainderOf(
  page: Page,
  lists: List[],
  placement: Placement,
  notes: Iterable<Passage>,
): string {
  const cuts = cutsOf(lists, placement, notes);
  const { kept, emptied } = keptOf(page, placement, cuts);
  const isOfBlock = (heading: Passage) =>
    lists.some((it) => it.heading === heading && placement.blocks.has(it));
  return joined(kept, emptied, cuts, isOfBlock);
}

/** The blocks that a page loses, and the words that take the place of some. */
interface Cuts {
  dropped: Set<Block>;
  standIns: Map<Block, string>;
}

interface Kept {
  block: Block;
  text: string;
}

function cutsOf(lists: List[], placement: Placement, notes: Iterable<Passage>): Cuts {
  const { placed, blocks } = placement;
  const dropped = new Set<Block>([...placed, ...notes]);
  const standIns = new Map<Block, string>();
  for (const list of lists) {
    const { entries, lead, heading } = list;
    const gone = entries.filter((entry) => placed.has(entry));
    const [first] = gone;
    if (!first) continue;
    // A name that is no block's limits the list, as in "For `bucket_policy`:".
    const isPlain = lead && isFiller(lead) && (blocks.has(list) || !lead.text.includes('`'));
    const saysMore = lead && !isPlain && !blockNoteOf(list, placement);
    if (lead && !saysMore && gone.length === entries.length) dropped.add(lead);
    // A heading such as "For IAM roles only" would lose its meaning without the names under it.
    const isGroup = heading && (list.within ?? !blocks.has(list)) && !isSymbolHeading(heading);
    // "`id` is set to a hash. The following attributes are exported:" needs only its first half.
    const [, remark, text = ''] = /^([^]*\.)\s+([^.`]*:)\s*$/.exec(lead?.text ?? '') ?? [];
    const isRemark = saysMore && remark && isFiller({ ...lead, text });
    if (isRemark && !isGroup && gone.length === entries.length) {
      dropped.add(lead);
      standIns.set(lead, remark);
    } else if (isGroup || (saysMore && lead.text.trimEnd().endsWith(':'))) {
      standIns.set(first, namesOf(gone));
    }
  }
  return { dropped, standIns };
}

/** What stays, and the headings that may have lost what they stood above. */
function keptOf(page: Page, { placed }: Placement, { dropped, standIns }: Cuts) {
  const emptied = new Set<Passage>();
  const kept: Kept[] = [];
  let headings: Passage[] = [];
  for (const [index, block] of page.blocks.entries()) {
    if (block.kind === 'heading') {
      headings = [...headings.filter((above) => depthOf(above) < depthOf(block)), block];
    }
    const isInReference = headings.some(isReferenceHeading);
    const next = page.blocks[index + 1];
    const isSpent =
      block.kind === 'paragraph' &&
      isInReference &&
      (next?.kind !== 'entry' || placed.has(next)) &&
      (isLabel(block) || (isFiller(block) && !/`|:\s*$/.test(block.text)));
    // The page has a signature of its own.
    const isSignature =
      block.kind === 'code' &&
      page.kind === 'function' &&
      headings.some((heading) => titleOf(heading) === 'Signature');
    const isGone = dropped.has(block) || isSpent || isSignature;
    const text = isGone ? standIns.get(block) : textOf(block);
    if (text !== undefined) kept.push({ block, text });
    if (isGone || isInReference) for (const heading of headings) emptied.add(heading);
  }
  return { kept, emptied };
}

/** It goes from the end, as what follows an emptied heading decides whether that stays. */
function joined(
  kept: Kept[],
  emptied: Set<Passage>,
  { standIns }: Cuts,
  isOfBlock: (heading: Passage) => boolean,
): string {
  const texts: string[] = [];
  let following: Block | undefined;
  let hasEntries = false;
  for (const { block, text } of kept.toReversed()) {
    if (block.kind === 'heading' && emptied.has(block)) {
      const ends = following?.kind === 'heading' && depthOf(following) <= depthOf(block);
      const isSpent = following?.kind === 'heading' && isOfBlock(block);
      if (!following || ends || isSpent) continue;
    }
    const isTight = block.kind === 'entry' && following?.kind === 'entry' && !standIns.has(block);
    const isNotes =
      block.kind === 'heading' &&
      emptied.has(block) &&
      (!hasEntries || following?.kind === 'heading');
    texts.push((isNotes ? asNotes(block) : text) + (isTight ? '\n' : '\n\n'));
    if (block.kind === 'entry') hasEntries ||= !standIns.has(block);
    else if (block.kind === 'heading' && isSymbolHeading(block)) hasEntries = false;
    // Definitions of links show nothing, so they keep no heading.
    if (!text.split('\n').every((line) => /^\[[^\]]+\]: /.test(line))) following = block;
  }
  return texts.reverse().join('').trim();
}

/** What is left of "Argument Reference" without its lists is no reference. */
function asNotes(heading: Passage): string {
  const [, subject] = /^(argument|attribute)s?(?: references?)?$/i.exec(titleOf(heading)) ?? [];
  if (!subject) return heading.text;
  return `${'#'.repeat(depthOf(heading))} Notes on the ${subject.toLowerCase()}s`;
}

function textOf(block: Block): string {
  return block.kind === 'entry' ? sourceOf(block) : block.text;
}

function namesOf(entries: Entry[]): string {
  return entries.flatMap(({ paths }) => paths.map((path) => `\`${path.join('.')}\``)).join(', ');
}
