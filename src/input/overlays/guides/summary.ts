import { percentDecoded } from '../../../model/text.ts';

const entry = /^([ \t]*)(?:[-*+] +)?\[(.+)\]\(<?([^)>#]*)[^)]*\)|^#+ +(.+)/gm;

/** The `SUMMARY.md` of mdBook or GitBook, in the form of MkDocs' `nav`. */
export function navOfSummary(markdown: string): unknown[] {
  const nav: unknown[] = [];
  let part = nav;
  let parents: { depth: number; title: string; members: unknown[]; item: object }[] = [];
  // A heading before any entry is the title of the file.
  const entries = markdown.replace(/<!--[^]*?-->/g, '').replace(/^\s*# .*/, '');
  for (const [, indent = '', label = '', url = '', heading] of entries.matchAll(entry)) {
    if (heading) {
      [part, parents] = [[], []];
      nav.push({ [heading.trim()]: part });
      continue;
    }
    const title = label.replace(/[`*]/g, '');
    parents = parents.filter(({ depth }) => depth < indent.length);
    const parent = parents.at(-1);
    // A page with others below it becomes the first of their folder.
    if (parent) Object.assign(parent.item, { [parent.title]: parent.members });
    const page = { [title]: percentDecoded(url) };
    const item = { ...page };
    (parent?.members ?? part).push(item);
    parents.push({ depth: indent.length, title, members: [page], item });
  }
  return nav;
}
