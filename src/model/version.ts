import { compareNames } from './order.ts';

type Identifier = number | string;

/** What semver and PEP 440 have in common, so that one history can mix their spellings. */
interface Version {
  epoch: number;
  numbers: number[];
  /** Empty unless this is an alpha, beta or the like. */
  pre: Identifier[];
  post?: number;
  dev?: number;
}

const outline = /^v?(?:(\d+)!)?(\d+(?:\.\d+)*)([-._a-z][-._a-z\d]*)?(?:\+[-._a-z\d]+)?$/;
const pep440Suffix =
  /^(?:[._]?(a|alpha|b|beta|c|rc|pre|preview)[._]?(\d*))?(?:[._]?(?:post|rev|r)[._]?(\d*))?(?:[._]?dev[._]?(\d*))?$/;
/** The source of a pattern for a version as registries pin it, such as `1.2.0-rc.1`. */
export const exactVersion = String.raw`\d+\.\d+\.\d+(?:[-+][\w.+-]+)?`;

/** Longer text is a label, which also bounds the work of the patterns above. */
const longestVersion = 256;

function parse(label: string): Version | undefined {
  if (label.length > longestVersion) return undefined;
  const [, epoch = '0', numbers, suffix = ''] = outline.exec(label.toLowerCase()) ?? [];
  if (numbers === undefined) return undefined;
  const rest = suffix.startsWith('-') ? parseSemverSuffix(suffix) : parsePep440Suffix(suffix);
  return rest && { epoch: Number(epoch), numbers: numbers.split('.').map(Number), ...rest };
}

type Suffix = Pick<Version, 'pre' | 'post' | 'dev'>;

/** Digits are split from letters, so that `rc9` comes before `rc10` as its author meant. */
function parseSemverSuffix(suffix: string): Suffix | undefined {
  const pre = suffix.match(/\d+|[a-z]+/g)?.map((part) => (/\d/.test(part) ? Number(part) : part));
  return pre && { pre };
}

function parsePep440Suffix(suffix: string): Suffix | undefined {
  const match = pep440Suffix.exec(suffix);
  if (!match) return undefined;
  const [, phase, number, post, dev] = match;
  const phaseName = phase?.startsWith('a') ? 'alpha' : phase?.startsWith('b') ? 'beta' : 'rc';
  return {
    pre: phase ? [phaseName, Number(number)] : [],
    post: post === undefined ? undefined : Number(post),
    dev: dev === undefined ? undefined : Number(dev),
  };
}

/** Whether a release's label is a version such as `v1.2.0` or `2.0rc1`, and not, say, `main`. */
export function isVersion(label: string): boolean {
  return parse(label) !== undefined;
}

/** Drops the `v` before a version. Other labels stay as they are. */
export function normalizeVersion(label: string): string {
  return isVersion(label) ? label.replace(/^v/i, '') : label;
}

/** Oldest first. Labels that are no version come before all versions. */
export function compareVersions(left: string, right: string): number {
  const [first, second] = [parse(left), parse(right)];
  const order = first && second ? compareParsed(first, second) : Number(!!first) - Number(!!second);
  return order || compareNames(left, right);
}

/** The label of a checkout that is at no tag. */
export const nextRelease = 'next';

/** Whether a label stands for work that is newer than every version. */
export function isUnreleased(label: string): boolean {
  return /^(next|main|master|trunk|head|dev|devel|develop|nightly|edge|unreleased)$/i.test(label);
}

/** The order of a provider's releases, oldest first. */
export function compareReleases(left: string, right: string): number {
  return Number(isUnreleased(left)) - Number(isUnreleased(right)) || compareVersions(left, right);
}

/** Whether a label has a known place among versions. A branch's name may have none. */
export function isOrdered(label: string): boolean {
  return isVersion(label) || isUnreleased(label);
}

/** The newest stable release, or the newest of all when none is stable. */
export function latestOf<Item extends { version: string }>(
  releases: readonly Item[],
): Item | undefined {
  const sorted = releases.toSorted((left, right) => compareVersions(left.version, right.version));
  return sorted.findLast(({ version }) => isStable(version)) ?? sorted.at(-1);
}

/** Among the releases before a version, oldest first, the one that its users most likely come from. */
export function previousOf<Item extends { version: string }>(
  version: string,
  earlier: readonly Item[],
): Item | undefined {
  const stable = isStable(version) ? earlier.findLast((it) => isStable(it.version)) : undefined;
  return stable ?? earlier.at(-1);
}

/** Whether the numbers show that releases lie between two, as from 0.11.0 to 2.9.0. */
export function skipsReleases(older: string, newer: string): boolean {
  const [from, to] = [parse(older), parse(newer)];
  if (!from || !to) return false;
  const at = to.numbers.findIndex((number, index) => number !== (from.numbers[index] ?? 0));
  if (at < 0) {
    const [phase, number] = to.pre;
    return phase === from.pre[0] && Number(number) > Number(from.pre[1]) + 1;
  }
  const [changed, ...rest] = to.numbers.slice(at);
  return changed !== (from.numbers[at] ?? 0) + 1 || rest.some((number) => number > 0);
}

function isStable(label: string): boolean {
  const version = parse(label);
  return version?.pre.length === 0 && version.dev === undefined;
}

function compareParsed(left: Version, right: Version): number {
  return (
    left.epoch - right.epoch ||
    compareLists(left.numbers, right.numbers, 0) ||
    stageOf(left) - stageOf(right) ||
    compareLists(left.pre, right.pre, -1) ||
    compareIdentifiers(left.post ?? -1, right.post ?? -1) ||
    compareIdentifiers(left.dev ?? Infinity, right.dev ?? Infinity)
  );
}

/** `1.0.dev1` comes before `1.0a1`, which comes before `1.0`. */
function stageOf({ pre, post, dev }: Version): number {
  if (pre.length > 0) return 1;
  return dev !== undefined && post === undefined ? 0 : 2;
}

function compareLists(left: Identifier[], right: Identifier[], missing: number): number {
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const order = compareIdentifiers(left[index] ?? missing, right[index] ?? missing);
    if (order) return order;
  }
  return 0;
}

function compareIdentifiers(left: Identifier, right: Identifier): number {
  if (typeof left !== typeof right) return typeof left === 'number' ? -1 : 1;
  return left < right ? -1 : left > right ? 1 : 0;
}
