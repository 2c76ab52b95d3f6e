// Finds what a release's own upgrade guides say of the resources that the files use.
import type { Article, Release } from '../../model/release.ts';
import type { ComparedProvider } from '../providers.ts';

const aboutUpgrading = /upgrad|migrat|breaking|release.?notes|change.?log/i;
const namedSections = 3;

/** A sentence for each guide and each of the `names` that it has. */
export function guidesOn(names: string[], { releases, from, to }: ComparedProvider): string[] {
  const [before, after] = releases;
  const isInUpgrade = (text: string) => {
    const version = versionIn(text);
    if (version === undefined) return undefined;
    const [first, last] = [versionIn(from ?? ''), versionIn(to ?? '')];
    return first === undefined || last === undefined
      ? undefined
      : version > first && version <= last;
  };
  const known = new Set(guidesOf(before).flatMap((it) => sectionsOf(it).map(({ text }) => text)));
  return guidesOf(after).flatMap((guide) => {
    // Guides to earlier upgrades stay in the docs.
    const isMeant = isInUpgrade(guide.title) ?? isInUpgrade(guide.name);
    const sections = sectionsOf(guide).filter(({ text }) => isMeant ?? !known.has(text));
    return names.flatMap((name) => {
      const titled = sections.filter(({ heading }) => wordsOf(heading).includes(name));
      const found = titled.length > 0 ? titled : sections.filter(({ words }) => words.has(name));
      const headings = [...new Set(found.map(({ heading }) => `"${heading}"`))];
      const shown = headings.slice(0, namedSections).join(', ');
      return shown ? `The guide "${guide.title}" names ${name} under ${shown}.` : [];
    });
  });
}

function guidesOf({ articles = [] }: Release): Article[] {
  return articles.filter(({ name, title }) => aboutUpgrading.test(`${name} ${title}`));
}

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

function sectionsOf({ title, description }: Article) {
  const sections = [{ heading: title, text: '' }];
  let isCode = false;
  for (const line of description.replaceAll('\\_', '_').split('\n')) {
    if (/^\s*(?:```|~~~)/.test(line)) isCode = !isCode;
    const heading = isCode ? undefined : /^#+ (.+)/.exec(line)?.[1];
    if (heading) sections.push({ heading: heading.replaceAll('`', '').trim(), text: '' });
    const section = sections.at(-1);
    if (section) section.text += `${line}\n`;
  }
  return sections.map((it) => ({ ...it, words: new Set(wordsOf(it.text)) }));
}

/** The last major and minor version in a text, as a number to compare. */
function versionIn(text: string): number | undefined {
  const [, major, minor = 0] =
    [...text.matchAll(/(?<![a-uw-z\d])(\d+)(?:\.(\d+))?[.\d]*/gi)].at(-1) ?? [];
  return major === undefined ? undefined : Number(major) * 1e4 + Number(minor);
}
