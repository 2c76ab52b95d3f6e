import type { Article } from './release.ts';
import { compareVersions, isVersion } from './version.ts';

/** The guide to a step between two releases: the newest one within it, or else one for all steps. */
export function upgradeGuideAmong<Guide extends Pick<Article, 'name' | 'title'>>(
  articles: Guide[],
  from: string,
  to: string,
): Guide | undefined {
  const isWithin = (version: string) =>
    compareVersions(from, version) < 0 && (!isVersion(to) || compareVersions(version, to) <= 0);
  const versioned = articles.flatMap((guide) => {
    if (!/upgrad|migrat/i.test(`${guide.name} ${guide.title}`)) return [];
    const version = targetOf(guide.title) ?? targetOf(guide.name.replaceAll('_', '-'));
    return version && isWithin(version) ? { guide, version } : [];
  });
  versioned.sort((left, right) => compareVersions(left.version, right.version));
  return versioned.at(-1)?.guide ?? articles.find(({ title }) => general.test(title));
}

const general = /^upgrad(e|es|ing)( (guide|notes))?$/i;

/** `2.0.0` for "Upgrading from v1 to v2". */
function targetOf(words: string): string | undefined {
  const last = [...words.matchAll(/(from[ -](?:version[ -])?)?\bv?(\d+(?:\.\d+){0,2})\b/gi)].at(-1);
  if (!last?.[2] || last[1]) return undefined;
  return [...last[2].split('.'), '0', '0'].slice(0, 3).join('.');
}
