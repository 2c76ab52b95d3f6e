// Validates a mention under both releases.
import { ecosystemOf } from '../../ecosystems/index.ts';
import { groupBy, lazy, memoize } from '../../model/maps.ts';
import type { Pair } from '../../model/pair.ts';
import type { Release } from '../../model/release.ts';
import { isServed, kindOf, type ApiSymbol } from '../../model/symbol.ts';
import { isError, type Finding } from '../../values/finding.ts';
import type { Mention } from '../../values/mention.ts';
import { textAt } from '../../values/tree.ts';
import { symbolOf, validateMention } from '../../values/validate-mention.ts';

export interface Faults {
  /** What only the newer release holds against it. */
  fresh: Finding[];
  /** The errors that the upgrade has no part in. */
  standing: Finding[];
}

/** `heir` takes the place of a symbol that is renamed or retired. Undefined for another provider's. */
export function faultsOf(
  [before, after]: Pair<Release>,
  mention: Mention,
  heir: string | undefined,
): Faults | undefined {
  const findings = findingsUnder(after, mention, heir);
  if (!findings?.length) return findings && { fresh: [], standing: [] };
  const old = symbolOf(before, mention.tokens, mention.isFunction);
  const keysUnder = (token?: string) =>
    lazy(() => new Set(findingsUnder(before, mention, token)?.map(keyOf)));
  // A file may have been moved to another API version, and still be written for the one it left.
  const others = versionsOf(before, after, mention)
    .filter((it) => it !== old)
    .map(({ token }) => keysUnder(token));
  const own = old || others.length === 0 ? [keysUnder()] : [];
  const isOld = (finding: Finding) => {
    const key = keyOf(finding);
    const has = (keys: () => Set<string>) => keys().has(key);
    return finding.isSure
      ? [...own, ...others].every(has)
      : (old ? own : [...own, ...others]).some(has);
  };
  return {
    fresh: findings.filter((it) => !isOld(it)),
    standing: findings.filter((it) => isError(it) && isOld(it)),
  };
}

/** The API versions in which the older release serves a mention's kind. */
export function versionsOf(before: Release, after: Release, mention: Mention): ApiSymbol[] {
  const { tokens, value } = mention;
  const symbol = symbolOf(before, tokens) ?? symbolOf(after, tokens);
  const name = symbol?.name ?? textAt(value, 'kind');
  return servedKinds(before).get(kindKey(before, symbol?.token ?? tokens[0] ?? '', name)) ?? [];
}

const kindKey = (release: Release, token: string, name = '') =>
  `${ecosystemOf(release).values.familyOf(token)} ${name}`;

const servedKinds = memoize((release: Release) =>
  groupBy(
    release.symbols.filter((it) => kindOf(it) && isServed(it)),
    ({ token, name }) => kindKey(release, token, name),
  ),
);

/** A deprecation is a change of its own, and so is the `apiVersion` of another token. */
function findingsUnder(release: Release, mention: Mention, token?: string): Finding[] | undefined {
  const judged = token === undefined ? mention : { ...mention, tokens: [token] };
  return validateMention(release, judged, { isUpdate: true })?.findings.filter(
    ({ kind, path }) => kind !== 'deprecated' && !(token && path.join() === 'apiVersion'),
  );
}

/** What could not be judged is in doubt anew when more is asked of it. */
function keyOf(finding: Finding): string {
  const { kind, path, isSure } = finding;
  const asked =
    (finding.kind === 'rule' && finding.rule.rule) ||
    (finding.kind === 'constraint' && (isSure ? finding.keyword : finding.condition)) ||
    (finding.kind === 'type' && !isSure && finding.expected);
  return JSON.stringify([kind, path, isSure, asked]);
}
