import { isProved } from '../../model/knowledge.ts';
import { both, type Pair, type When } from '../../model/pair.ts';
import { isServed, kindOf, type ApiSymbol } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';
import { symbolSpot } from './symbols.ts';
import { familyKey, preferredByFamily, splitModule } from '../../ecosystems/api-version.ts';
import { lazy } from '../../model/maps.ts';

/** API versions that come and go while their kind stays. */
export class ApiVersions {
  readonly #comparison: Comparison;
  readonly #preferred: () => Pair<Map<string, ApiSymbol>>;

  constructor(comparison: Comparison) {
    this.#comparison = comparison;
    this.#preferred = lazy(() => both(comparison.releases, preferredByFamily));
  }

  /** False if the whole kind is new. */
  reportAdded(symbol: ApiSymbol): boolean {
    const [predecessor] = this.#preferredOf(symbol, 1);
    const version = this.#versionOf(symbol, 1);
    if (!predecessor || !version) return false;
    if (this.#listsVersions(0)) {
      const spot = {
        ...symbolSpot(symbol),
        predecessor: { token: predecessor.token, version: this.#versionOf(predecessor, 0) },
      };
      const verdict = judgeArrival(symbol, 'API version');
      this.#comparison.report(spot, 'api-version-added', [null, version], verdict);
    }
    return true;
  }

  /** False if the whole kind is gone. */
  reportRemoved(symbol: ApiSymbol): boolean {
    const version = this.#versionOf(symbol, 0);
    if (!this.#preferredOf(symbol, 0)[1] || !version) return false;
    if (this.#listsVersions(1))
      this.#retire(symbol, 'api-version-removed', [version, null], judgeRemoval(symbol));
    return true;
  }

  reportServing(symbols: Pair<ApiSymbol>): void {
    const served = both(symbols, isServed);
    if (served[0] === served[1] || !this.#comparison.knows('kindMetadata')) return;
    if (served[1]) {
      const verdict = compatible('This API version is now served.');
      this.#comparison.report(symbolSpot(symbols[1]), 'served-changed', served, verdict);
    } else {
      const verdict = breaking('This API version is no longer served, so requests for it fail.');
      this.#retire(symbols[0], 'served-changed', served, verdict);
    }
  }

  /** Names the successor, and notes the move that users must make. */
  #retire(
    from: ApiSymbol,
    kind: 'api-version-removed' | 'served-changed',
    values: Pair<string | boolean | null>,
    verdict: Verdict,
  ): void {
    const comparison = this.#comparison;
    const [former, to] = this.#preferredOf(from, 0);
    if (!to || !isServed(to) || verdict.severity !== 'breaking') {
      comparison.report(symbolSpot(from), kind, values, verdict);
      return;
    }
    const advice = `Move to \`${this.#versionOf(to, 1) || to.token}\`.`;
    const spot = { ...symbolSpot(from), successor: to.token };
    comparison.report(spot, kind, values, breaking(`${verdict.reason} ${advice}`));
    const isNew = () => !comparison.releases[0].symbols.some(({ token }) => token === to.token);
    if (isServed(from)) comparison.moves.push({ from, to, takesOver: from === former && isNew() });
  }

  /** The preferred API version of a symbol's kind in each release. */
  #preferredOf(symbol: ApiSymbol, when: When): Pair<ApiSymbol | undefined> {
    const key = familyKey(this.#comparison.releases[when], symbol);
    return both(this.#preferred(), (preferred) => preferred.get(key));
  }

  #versionOf({ module }: ApiSymbol, when: When): string {
    return splitModule(this.#comparison.releases[when], module).version;
  }

  /** A cdktf declaration has only one of a kind's API versions. */
  #listsVersions(when: When): boolean {
    const { releases, isOneFormat } = this.#comparison;
    return isOneFormat || isProved('kindMetadata', releases[when]);
  }
}

export function judgeArrival(symbol: ApiSymbol, noun: string): Verdict {
  return isServed(symbol)
    ? compatible(`A new ${noun}.`)
    : compatible('A new API version that is not served, so it cannot be used.');
}

function judgeRemoval(symbol: ApiSymbol): Verdict {
  if (kindOf(symbol)?.storage) {
    return breaking('The storage version was removed, so stored objects must be migrated first.');
  }
  return isServed(symbol)
    ? breaking('This API version was removed, so what uses it fails.')
    : compatible('An API version that was no longer served was removed.');
}
