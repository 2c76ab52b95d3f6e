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
  anchors: string[];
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

export function titleOf({ text }: Passage): string {
  return text.replace(/^#+ +|<[^<>]*>|\\/g, '').trim();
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
      lists.push({ ...list, isInReference, isInProse });
    }
    since = [];
  }
  return lists.filter(
    ({ entries, isOfBlock, isInReference, isInProse }) =>
      (isInReference && !isInProse) || (entries.some(isMarked) && (isOfBlock || !isInProse)),
  );
}

function cuesIn(passages: Passage[]): Omit<List, 'entries'> {
  const start = passages.findLastIndex((it) => it.kind === 'heading' && !isLabel(it));
  const heading = passages[start];
  const paragraphs = passages
    .slice(start + 1)
    .filter((it) => it.kind === 'paragraph' && !isLabel(it) && !/^\s*[-~!]>|^- - -/.test(it.text));
  const lead = paragraphs.findLast(({ text }) => blockLead.test(text)) ?? paragraphs.at(-1);
  const [inLead = [], inHeading = []] = [lead, heading].map((passage) =>
    codeSpansIn(passage?.text ?? '').map(pathOf),
  );
  const leadText = lead?.text ?? '';
  const hasBlockLead =
    blockLead.test(leadText) || /`[\w.]+` (?:\w+ )?(?:sub-?)?blocks?\b[^]*:\s*$/.test(leadText);
  const isOfBlock = hasBlockLead || /`(?: [\w ]*)?:?$/.test(heading ? titleOf(heading) : '');
  const anchors = passages
    .slice(Math.max(start - 1, 0))
    .flatMap(({ text }) => [...text.matchAll(/<a (?:name|id) ?= ?"#?([^"]+)"/g)])
    .map(([, anchor = '']) => anchor)
    .concat(heading && !isSymbolHeading(heading) ? slug(titleOf(heading)) : []);
  const isOfSymbol = !isOfBlock && (heading ? isSymbolHeading(heading) : symbolLead.test(leadText));
  const named = hasBlockLead || inHeading.length === 0 ? inLead : inHeading;
  return { heading, lead, named, isOfBlock, isOfSymbol, anchors };
}
