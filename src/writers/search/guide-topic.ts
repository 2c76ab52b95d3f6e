import type { TextSection } from '../../document/plain-text.ts';
import { summaryFrom, type Topic } from './topic.ts';

export interface SearchableGuide {
  title: string;
  href: string;
  /** The folder of its provider, if it has one. */
  segment?: string;
  sections: TextSection[];
}

export function guideTopic(guide: SearchableGuide, base: string): Topic {
  const sections = guide.sections.filter(({ title, text }) => title || text);
  return {
    subject: {
      kind: 'guide',
      name: guide.title,
      provider: guide.segment ?? '',
      module: '',
      href: guide.href.slice(base.length),
      aliases: guide.href.split('/').slice(-2, -1),
      summary: summaryFrom(sections[0]?.text),
    },
    members: [],
    sections,
  };
}
