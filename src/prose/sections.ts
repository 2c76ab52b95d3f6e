import { withoutControls } from '../model/controls.ts';
import {
  type Described,
  type Listing,
  listingsIn,
  type Origin,
  type Section,
} from '../model/sections.ts';
import { type Fence, fenceAround, splitAtFences } from './source/fences.ts';
import { withoutPlaceholders } from './source/placeholders.ts';
import { dropBlockComments, repairSource } from './source/repairs.ts';

/** Matches what to drop from the heading of the examples. The rest is the first one's title. */
export const examplesTitle =
  /^examples?(?: usages?)?(?::?$|(?: [-–—]|:) (?=\S))|^example usages? (?=\S)/i;

export const importTitle = /^import(?:s|ing)?:?$/i;

const exampleMarker =
  /(\{\{% *(?:\/ *)?examples? *%\}\}|<!-- *(?:Start|End) PulumiCodeChooser *-->)/;
const opensExample = /^\{\{% *example *%|^<!-- *Start/;
const headingLine = /^ {0,3}(#{1,6})[ \t]+(.*)|(?<=(?<![^])|\n\n)(\p{L}.*)\n(=+|-+)[ \t]*$/gmu;

/** Reads an author's Markdown into the fields of the model. */
export function readDescription(markdown: string, origin: Origin): Described {
  const sections = /^ *#|^[=-]+[ \t\r]*$|\{\{%|<!--|<break>/m.test(markdown)
    ? readSections(withoutControls(markdown), origin)
    : [];
  const cut = sections.findIndex(
    (section) => section.role !== 'text' || listingsIn(section).some((it) => it.inExample),
  );
  if (cut < 0) return { description: markdown };
  const text = sections.splice(0, cut).map(markdownOf);
  const [first] = sections;
  if (!first?.heading && typeof first?.body[0] === 'string')
    text.push(first.body.shift() as string);
  return { description: text.join('\n\n').trim() || undefined, sections };
}

/** All that is written about something, with its `description` as the first sections. */
export function sectionsOf({ description = '', sections = [] }: Described): Section[] {
  return [...readSections(description, { kind: 'schema' }), ...sections];
}

/** Looks only for markers, fences and headings: parsing Markdown costs far more. */
function readSections(markdown: string, origin: Origin): Section[] {
  let section: Section = { role: 'text', body: [], origin };
  const sections = [section];
  let topDepth = 0;
  let inExample = false;
  let run: Listing[] | undefined;
  const stretches = repairSource(withoutPlaceholders(markdown)).split(exampleMarker);

  function addText(text: string): void {
    if (text.trim() === '') return;
    section.body.push(text.replace(/^\s*\n/, '').trimEnd());
    run = undefined;
  }

  function addHeading(depth: number, title: string): void {
    const words = title.replace(/[*_`#]/g, '').trim();
    // Some authors set the standard sections a level too deep.
    const isTop =
      depth <= Math.max(topDepth, 2) || (depth === 3 && /^(?:Example Usage|Import)$/i.test(words));
    const role = isTop ? roleOf(words) : section.role;
    section = { role, heading: { depth, title }, body: [], origin };
    sections.push(section);
    if (isTop) topDepth = depth;
    else section.isSubsection = true;
    // Without markers, only the heading tells an example from an illustration.
    if (stretches.length === 1 && depth <= 2) inExample = /^example/i.test(title);
    run = undefined;
  }

  function addProse(prose: string): void {
    let start = 0;
    for (const match of prose.matchAll(headingLine)) {
      const [line, marks, title, underlined = '', rule = ''] = match;
      addText(prose.slice(start, match.index));
      addHeading(marks?.length ?? (rule.startsWith('=') ? 1 : 2), (title ?? underlined).trim());
      start = match.index + line.length;
    }
    addText(prose.slice(start));
  }

  function addListing(listing: Listing): void {
    if (inExample) listing.inExample = true;
    if (!run || listing.prefix) section.body.push((run = []));
    run.push(listing);
    if (listing.prefix) run = undefined;
  }

  for (const [at, stretch] of stretches.entries()) {
    if (at % 2 === 1) {
      inExample = opensExample.test(stretch);
      run = undefined;
      continue;
    }
    for (const part of splitAtFences(stretch)) {
      if (typeof part === 'string') addProse(dropBlockComments(part));
      else addListing(listingOf(part));
    }
  }
  return sections.filter(({ heading, body }) => heading ?? body.length > 0);
}

function roleOf(title: string): Section['role'] {
  if (importTitle.test(title)) return 'import';
  return examplesTitle.test(title) ? 'example' : 'text';
}

function listingOf({ prefix, tag, code }: Fence): Listing {
  const syntax = tag.toLowerCase() || 'text';
  if (prefix === '') return { syntax, code };
  const indent = prefix.replace(/\S/g, ' ');
  const lines = code.split('\n');
  const isInList = prefix.length > 1;
  const isIndented = !isInList || lines.every((line) => line === '' || line.startsWith(indent));
  const bare = lines.map((line) =>
    isIndented && line.startsWith(indent) ? line.slice(indent.length) : line,
  );
  return { syntax, code: bare.join('\n'), ...(isInList && { prefix }) };
}

/** Puts the examples or ways to import that files supply under their usual heading. */
export function underHeading(
  role: 'example' | 'import',
  parts: Omit<Section, 'role'>[],
): Section[] {
  const [first] = parts;
  if (!first) return [];
  const title = role === 'example' ? 'Example Usage' : 'Import';
  return [
    { role, heading: { depth: 2, title }, body: [], origin: first.origin },
    ...parts.map((part): Section => ({ role, isSubsection: true, ...part })),
  ];
}

export function markdownOf({ heading, body }: Pick<Section, 'heading' | 'body'>): string {
  const blocks = body.flat().map((part) => (typeof part === 'string' ? part : fenced(part)));
  if (heading) blocks.unshift(`${'#'.repeat(heading.depth)} ${heading.title}`);
  return blocks.join('\n\n');
}

function fenced({ syntax, code, prefix = '' }: Listing): string {
  const marker = fenceAround(code, '`', 3);
  const lines = [prefix + marker + syntax, ...code.split('\n'), marker];
  return lines.join(`\n${prefix.replace(/\S/g, ' ')}`);
}
