import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RE2JS } from 're2js';
import type { Warn } from '../../../model/problem.ts';
import { compareVersions, isVersion } from '../../../model/version.ts';
import { displayPath } from '../files.ts';
import { gitEnv, runTool, ToolError } from '../tool.ts';

/** Neither `*` nor `?` stands for a slash, so `v*` leaves out `vendor/v1`. */
function tagMatcher(glob: string): (name: string) => boolean {
  const pattern = RE2JS.compile(
    glob.replace(/[*?]|[^*?]+/g, (part) =>
      part === '*' ? '[^/]*' : part === '?' ? '[^/]' : RE2JS.quote(part),
    ),
  );
  return (name) => pattern.matches(name);
}

/** `shop-*` leaves out `shop-db-1.0.0` where there is a `shop-1.0.0`, as that is another chart's. */
export function matchingTags(glob: string, names: string[]): string[] {
  const matching = names.filter(tagMatcher(glob));
  const series = /^[^*?]+[-_](?=[*?])/.exec(glob)?.[0];
  const own = matching.filter((name) => seriesOfTag(name) === series);
  return own.length > 0 ? own : matching;
}

/** What stands before the version: `sdk/` for `sdk/1.2.0`. */
export function seriesOfTag(name: string): string {
  return name.slice(0, -versionOfTag(name).length);
}

/** `1.2.0` for `sdk/1.2.0` and `chart-1.2.0`. A tag without a version labels its release itself. */
export function versionOfTag(name: string): string {
  const starts = [0, ...[...name.matchAll(/[/_@-]/g)].map(({ index }) => index + 1)];
  return starts.map((start) => name.slice(start)).find(isVersion) ?? name;
}

/** The version of the tag that a checkout is at. A tag of the whole wins over one of a part. */
export async function checkedOutVersion(root: string, warn: Warn): Promise<string | undefined> {
  if (!existsSync(join(root, '.git'))) return undefined;
  const label = displayPath(root);
  try {
    const options = { label, cwd: root, env: gitEnv };
    const listing = await runTool('git', ['tag', '--no-column', '--points-at', 'HEAD'], options);
    const tags = listing.split('\n');
    const versions = tags.some(isVersion) ? tags : tags.map(versionOfTag);
    return versions.filter(isVersion).sort(compareVersions).at(-1);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    const hasNoCommit = error.reason.includes('malformed object name');
    if (!hasNoCommit) warn({ file: label, message: `Its tag is not known, as ${error.reason}` });
    return undefined;
  }
}
