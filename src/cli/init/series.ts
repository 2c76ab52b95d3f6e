import { matchingTags, seriesOfTag, versionOfTag } from '../../input/sources/git/tags.ts';
import { groupBy } from '../../model/maps.ts';
import { isVersion } from '../../model/version.ts';

/** Narrowest first. The dots leave out moving tags such as `v1`. */
const shapes = ['v*.*.*', '*.*.*', '?.*.*', 'v*.*', '*.*', 'v*', '*'];

/** The pattern for the tags that release a provider, where others release an SDK or a chart. */
export function releaseTags(tags: string[], provider: string, isWhole: boolean): string {
  const series = groupBy(
    tags.filter((tag) => isVersion(versionOfTag(tag))),
    seriesOfTag,
  );
  const prefixes = [...series].sort(([, a], [, b]) => b.length - a.length).map(([key]) => key);
  const named = prefixes.filter((key) => key.slice(0, -1).split('/').at(-1) === provider);
  const preferred = isWhole ? ['', ...named, ...prefixes] : [...named, ''];
  const prefix = preferred.find((key) => series.has(key)) ?? '';
  const members = series.get(prefix) ?? [];
  const full = members.filter((tag) => /\d\.\d+\.\d/.test(tag));
  const wanted = new Set(full.length > 0 ? full : members);
  const fitOf = (pattern: string) =>
    matchingTags(pattern, tags).reduce((fit, tag) => fit + (wanted.has(tag) ? 1 : -1), 0);
  return shapes
    .map((shape) => prefix + shape)
    .reduce((best, pattern) => (fitOf(pattern) > fitOf(best) ? pattern : best));
}
