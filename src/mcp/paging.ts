import { InputError } from '../model/problem.ts';
import { type Fence, fencesOfLines } from '../prose/source/fences.ts';

/** In characters: about 4,000 tokens, well below what clients cut off. */
export const pageSize = 16_000;

/** For the closing line, and for a fence that is closed and opened again. */
const reserve = 400;

/** One page of an answer, which says how to get the next. */
export function pageOf(pages: string[], number = 1): string {
  const page = pages[number - 1];
  if (page === undefined) {
    throw new InputError({ message: `There is no page ${number}. The last is ${pages.length}.` });
  }
  if (pages.length === 1) return page;
  const next =
    number < pages.length ? ` For the rest, repeat the call with page: ${number + 1}.` : '';
  return `${page}\n\n(Page ${number} of ${pages.length}.${next})`;
}

/** Cuts before a heading or an item of a list where it can, and else between lines. */
export function pagesOf(markdown: string): string[] {
  const room = pageSize - reserve;
  const pages = [''];
  const add = (text: string, within?: Fence) => {
    const fence = within ? within.prefix.replace(/\S/g, ' ') + within.marker : '';
    const opening = within ? `${fence}${within.tag}\n` : '';
    // One too long to repeat is left open.
    const fits = opening.length <= reserve / 4;
    const last = pages.pop() ?? '';
    if (last.length + text.length <= room) pages.push(last + text);
    else pages.push(...(fits ? [last + fence, opening + text] : [last, text]));
  };
  for (const section of sectionsOf(markdown)) {
    const whole = section.map(({ text }) => text).join('');
    if (whole.length <= room) add(whole);
    else {
      for (const { text, within } of section)
        for (const piece of text.match(/[^]{1,4000}/gu) ?? []) add(piece, within);
    }
  }
  return pages.map((page) => page.trimEnd());
}

interface Line {
  text: string;
  /** The code that is open where the line starts. */
  within?: Fence;
}

function sectionsOf(markdown: string): Line[][] {
  const sections: Line[][] = [[]];
  const lines = markdown.split(/(?<=\n)/);
  const fences = fencesOfLines(markdown.split('\n'));
  let isAfterHeading = false;
  for (const [at, text] of lines.entries()) {
    const within = fences[at] === fences[at - 1] ? fences[at] : undefined;
    if (!within && !isAfterHeading && /^(?:#+|-) /.test(text)) sections.push([]);
    sections.at(-1)?.push({ text, within });
    if (text.trim()) isAfterHeading = !within && /^#+ /.test(text);
  }
  return sections;
}
