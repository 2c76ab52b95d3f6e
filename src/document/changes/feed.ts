import type { Counts } from '../../diff/change.ts';
import { countOf } from '../../model/text.ts';
import type { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { type Inline, withCode } from '../text.ts';
import { verdictOf } from './verdicts.ts';

/** A release, as a provider's feed announces it. */
export interface FeedEntry {
  version: string;
  title: string;
  date?: string;
  href: string;
  summary: Inline[];
  breaks: Inline[][];
}

/** Feed readers fetch the whole file again and again. */
const maxBreaks = 50;

export function feedEntry(
  release: { title: string; version: string; href: string; date?: string },
  since?: { version: string; routes: ComparisonRoutes; counts: Counts },
): FeedEntry {
  const { version, date } = release;
  const name = `${release.title} ${version}`;
  const reference = [' ', { text: `Read the reference of ${version}`, href: release.href }, '.'];
  if (!since) {
    const summary = ['The first release on this site.', ...reference];
    return { version, date, title: name, href: release.href, summary, breaks: [] };
  }
  const { routes } = since;
  const changes = routes.subjects.flatMap((subject) => subject.changes);
  const { headline, advice } = verdictOf(since.counts);
  const breaking = changes.filter(({ severity }) => severity === 'breaking');
  const breaks = breaking.slice(0, maxBreaks).map((change): Inline[] => {
    const { subject, method, steps, reason } = change;
    const text = [subject.name, ...(method === undefined ? [] : [method]), ...steps].join('.');
    const module = subject.module && ` (${subject.module})`;
    return [
      { text, isCode: true, href: routes.hrefOf(change) },
      `${module}: `,
      ...withCode(reason),
    ];
  });
  const unlisted = breaking.length - breaks.length;
  if (unlisted > 0) breaks.push([{ text: countOf(unlisted, 'more break'), href: routes.root }]);
  return {
    version,
    date,
    title: `${name}: ${headline.toLowerCase()}`,
    href: routes.root,
    summary: [`${headline} since ${since.version}. `, ...withCode(advice), ...reference],
    breaks,
  };
}
