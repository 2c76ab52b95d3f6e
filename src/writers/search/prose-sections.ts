import GithubSlugger from 'github-slugger';
import { examplesTitle, importTitle } from '../../prose/section-titles.ts';
import { plainText, textSections } from './plain-text.ts';
import type { Section } from './topic.ts';

export function guideSections(markdown: string): Section[] {
  const slugs = new GithubSlugger();
  return textSections(markdown).map(({ heading, depth, text }) => {
    const title = plainText(heading);
    const anchor = title && slugs.slug(title);
    return depth === 1 ? { anchor: '', title: '', text } : { anchor, title, text };
  });
}

/** The sections of a description, under the slugs that its page gives their headings. */
export function descriptionSections(description: string): Section[] {
  const slugs = new GithubSlugger();
  const sections = textSections(description);
  let part = { anchor: '', title: '' };
  let followsExamples = false;
  return sections.map(({ heading, depth, text }, at) => {
    const title = plainText(heading);
    if (depth <= 3 && importTitle.test(title)) {
      part = { anchor: 'import', title: 'Import' };
    } else if (depth <= 2 || /^Example Usage$/i.test(title)) {
      const next = sections.findIndex((each, later) => later > at && each.depth <= 2);
      const hasCode = sections.slice(at, next === -1 ? undefined : next).some((s) => s.hasCode);
      // The page folds most examples, and their titles then have no anchors.
      const isExample: boolean = examplesTitle.test(title) || (followsExamples && hasCode);
      followsExamples ||= isExample;
      part = isExample ? { anchor: 'examples', title: 'Examples' } : { anchor: '', title: '' };
    }
    // A heading with a name in each language has a slug made of them all.
    const isOwn = part.anchor === '' && title !== '' && !/<span|\{\{%/.test(heading);
    return { ...(isOwn ? { anchor: slugs.slug(title), title } : part), text };
  });
}
