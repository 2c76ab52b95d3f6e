import { slug } from 'github-slugger';
import { examplesTitle, importTitle } from '../../../prose/sections.ts';
import { codeSpansIn, type Entry, isMarked, pathOf } from './entry.ts';
import { blockLead, type Page, type Passage } from './page.ts';

/** Entries that follow one another, and what the page says about whose they are. */
export interface List {
  entries: Entry[];
  /** The heading above it, when no other list lies between. */
  heading?: Passage;
  /** The paragraph that introduces it. */
  lead?: Passage;
  /** The paths that its lead or else its heading has as code. */
  named: string[][];
  /** It says outright that it holds the members of a block. */
  isOfBlock: boolean;
  /** It is the first under a heading such as "Argument Reference", or says that it is like one. */
  isOfSymbol: boolean;
  /** A horizontal rule, and no sentence, parts it from the list before. */
  isAfterRule: boolean;
  anchors: string[];
  /** The paragraphs around it that are no lead, up to the next heading or list. */
  notes: { before: Passage[]; after: Passage[] };
  /** The names of the block whose members are grouped under headings, such as this list's. */
  within?: string[][];
  /** What its entries are, unless they say so themselves. */
  group?: 'required' | 'optional' | 'read-only';
}

const referenceTitle = /\b(?:arguments?|attributes?|parameters|schema|blocks?)\b/i;
const symbolTitle =
  /^(?:(?:provider|ephemeral|required|optional|additional|computed|exported) )?(?:arguments?|attributes?|schema)(?: references?)?(?: the following.*)?:?$/i;
const symbolLead = /^In addition\b|^The following (?:\S+ )?(?:argument|attribute)s? (?:is|are) /i;
const exportLead = /\battributes?\b[^.]*\bexported\b|\bexports the following\b/;
const groupLabel = /^(?:#+ )?(required|optional|read-only):?$/i;
const rule = /^ *(?:[-*_] *){3,}$/;
const callout = /^\s*(?:[-~!]?>|[*_]*(?:note|warning|important|remarks?)\b)/i;
/** "If `kind` is `a`, these are supported:" names no owner. */
export const condition = /^\W*(?:if|when|for(?! each| every)|with|unless|only)\b/i;

export function titleOf({ text }: Passage): string {
  return text.replace(/^#+ +| #+$|<[^<>]*>|\\/g, '').trim();
}

export function depthOf({ text }: Passage): number {
  return text.indexOf(' ');
}

export function isLabel({ text }: Passage): boolean {
  return groupLabel.test(text.trim()) || /^\s*<a [^<>]*>\s*<\/a>\s*$/.test(text);
}

export function isReferenceHeading(heading: Passage): boolean {
  return referenceTitle.test(titleOf(heading)) && !isProseHeading(heading);
}

export function isSymbolHeading(heading: Passage): boolean {
  return symbolTitle.test(titleOf(heading));
}

/** Its lists are of ID formats, times and the like. */
function isProseHeading(heading: Passage): boolean {
  const title = titleOf(heading);
  return [examplesTitle, importTitle, /^timeouts?$|^return type/i].some((it) => it.test(title));
}

/** The lists of a page that are about arguments and attributes. */
export function listsOf({ blocks }: Page): List[] {
  const lists: (List & { isInReference: boolean; isInProse: boolean })[] = [];
  let headings: Passage[] = [];
  let since: Passage[] = [];
  let group: List['group'];
  let grouped: { named: string[][]; depth: number } | undefined;
  for (const block of blocks) {
    if (block.kind !== 'entry') {
      const label = groupLabel.exec(block.text.trim())?.[1]?.toLowerCase();
      if (label) group = label as List['group'];
      else if (block.kind === 'heading') {
        const depth = isSymbolHeading(block) ? 2 : depthOf(block);
        const [before, above] = [since.at(-1), headings.at(-1)];
        if (grouped && depth <= grouped.depth) grouped = undefined;
        if (before && blockLead.test(before.text) && above && depthOf(above) < depth) {
          grouped = { named: codeSpansIn(before.text).map(pathOf), depth: depthOf(above) };
        }
        headings = [...headings.filter((above) => depthOf(above) < depth), block];
        const isExported = headings.some((it) => /^(?!ephem).*\battributes?\b/i.test(titleOf(it)));
        group = isExported ? 'read-only' : undefined;
      }
      since.push(block);
      continue;
    }
    const last = lists.at(-1);
    if (last && since.length === 0) last.entries.push(block);
    else {
      const isInReference = headings.some(isReferenceHeading);
      const isInProse = headings.some(isProseHeading);
      const list = { entries: [block], ...cuesIn(since), group, within: grouped?.named };
      if (exportLead.test(list.lead?.text ?? '')) list.group = 'read-only';
      if (last) last.notes.after = notesOpening(since, list);
      lists.push({ ...list, isInReference, isInProse });
    }
    since = [];
  }
  const last = lists.at(-1);
  if (last) last.notes.after = notesOpening(since);
  return lists.filter(
    ({ entries, isOfBlock, isInReference, isInProse }) =>
      (isInReference && !isInProse) || (entries.some(isMarked) && (isOfBlock || !isInProse)),
  );
}

export function isCallout({ text }: Passage): boolean {
  return callout.test(text);
}

/** Those that stand alone: one that ends in a colon or precedes code needs what follows it. */
function notesOpening(passages: Passage[], next?: Pick<List, 'lead'>): Passage[] {
  const end = passages.findIndex(
    (it, index) =>
      it.kind !== 'paragraph' ||
      it === next?.lead ||
      isLabel(it) ||
      rule.test(it.text) ||
      /:\s*$|^\s*(?:[-*+|] |\[[^\]]+\]: )/.test(it.text) ||
      passages[index + 1]?.kind === 'code',
  );
  return end < 0 ? passages : passages.slice(0, end);
}

/** The blocks that a lead's last sentence says the members of, in whatever words. */
function ownersIn(lead: string): string[] {
  const whole = lead.split(/\.\s+/).at(-1) ?? '';
  const sentence = condition.test(whole) ? (/, (the `[^]*)/.exec(whole)?.[1] ?? '') : whole;
  const announces =
    /\b(?:support|contain|export|accept|consist|ha(?:s|ve)\b|block|following|field|attribute|argument|propert|structure)/i;
  const isLead = /(?::|\b(?:following|below|follows)[\w ]*\.?)\s*$/.test(sentence);
  const isOwned = isLead && announces.test(sentence);
  return isOwned ? codeSpansIn(sentence).filter((name) => /^[a-z][\w.*[\]]*$/.test(name)) : [];
}

function cuesIn(passages: Passage[]): Omit<List, 'entries'> {
  const start = passages.findLastIndex((it) => it.kind === 'heading' && !isLabel(it));
  const heading = passages[start];
  const title = heading ? titleOf(heading) : '';
  const below = passages.slice(start + 1).filter((it) => it.kind === 'paragraph' && !isLabel(it));
  const paragraphs = below.filter((it) => !isCallout(it) && !rule.test(it.text));
  const lead =
    paragraphs.findLast(({ text }) => blockLead.test(text)) ??
    paragraphs.findLast(({ text }) => ownersIn(text).length > 0) ??
    paragraphs.at(-1);
  // "The `acl` `read` block" is `acl.read`.
  const leadText = lead?.text.replace(/`(\w+)` `(\w+)`/, '`$1.$2` `$2`') ?? '';
  const isPlainLead =
    blockLead.test(leadText) || /`[\w.]+` (?:\w+ )?(?:sub-?)?blocks?\b[^]*:\s*$/.test(leadText);
  // Below "Argument Reference", a looser sentence more often names the resource or an argument.
  const owners = heading && isSymbolHeading(heading) ? [] : ownersIn(leadText);
  const inLead = isPlainLead || owners.length === 0 ? codeSpansIn(leadText) : owners;
  const inHeading = /^[a-z]\w*(?:\.\w+)+$/.test(title) ? [title] : codeSpansIn(title);
  const isOfBlock =
    isPlainLead || owners.length > 0 || inHeading[0] === title || /`(?: [\w ]*)?:?$/.test(title);
  const anchors = passages
    .slice(Math.max(start - 1, 0))
    .flatMap(({ text }) => [...text.matchAll(/<a (?:name|id) ?= ?"#?([^"]+)"/g)])
    .map(([, anchor = '']) => anchor)
    .concat(heading && !isSymbolHeading(heading) ? slug(title) : []);
  const isOfSymbol = !isOfBlock && (heading ? isSymbolHeading(heading) : symbolLead.test(leadText));
  const named = (isPlainLead || inHeading.length === 0 ? inLead : inHeading).map(pathOf);
  const isAfterRule = !heading && !lead && below.some(({ text }) => rule.test(text));
  const opening = heading
    ? passages.slice(start + 1)
    : below.slice(lead ? below.indexOf(lead) : Infinity);
  const notes = { before: notesOpening(opening.filter((it) => it !== lead)), after: [] };
  return { heading, lead, named, isOfBlock, isOfSymbol, isAfterRule, anchors, notes };
}
