import { familiesOf } from '../../ecosystems/api-version.ts';
import { append, distinct, ensure, lazy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import { compareRanks, type Rank } from '../../model/order.ts';
import { readAll } from '../../model/skeleton.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { type Citation, findCitations } from './citations.ts';
import {
  addressKey,
  overriddenAddress,
  type ReferenceAddress,
  type ReferenceClaims,
} from './claims.ts';
import { isInput, type Target, targetAt, targetNamed, targetsBelow } from './target.ts';

/** What each claimed URL means in one release, learned from who cites it. */
export class ReferenceTargets {
  readonly #release: Release;
  readonly #citations = new Map<string, Citation[]>();
  readonly #fragmentCitations = new Map<string, Citation[]>();
  readonly #overrides = new Map<string, Target>();
  readonly #symbolsByName = new Map<string, ApiSymbol[]>();
  readonly #pages = new Map<string, Target | undefined>();
  readonly #below = new Map<ApiSymbol, Map<Property, Target>>();
  /** Below the resources, and then below the look-ups. */
  readonly #everywhere = lazy(() =>
    [false, true].map((lookups) => {
      const symbols = this.#release.symbols.filter((symbol) => isLookup(symbol) === lookups);
      return targetsBelow(this.#release, symbols);
    }),
  );

  constructor(release: Release, { prefixes, overrides }: ReferenceClaims) {
    this.#release = readAll(release);
    for (const citation of findCitations(release, prefixes)) {
      append(this.#citations, citation.page, citation);
      append(this.#fragmentCitations, addressKey(citation), citation);
    }
    for (const symbol of release.symbols) append(this.#symbolsByName, subjectOf(symbol), symbol);
    for (const [url, name] of overrides) {
      const [address, target] = [overriddenAddress(url, prefixes), targetNamed(release, name)];
      if (address && target) this.#overrides.set(addressKey(address), target);
    }
  }

  /** Each cited URL once, and the page of each. */
  addresses(): ReferenceAddress[] {
    const all = [...this.#citations].flatMap(([page, citations]) => [
      { page, fragment: '' },
      ...citations.map(({ fragment }) => ({ page, fragment })),
    ]);
    return distinct(all, addressKey);
  }

  /** The last segments that lead to one symbol by its name, whether or not anything cites them. */
  names(): string[] {
    return [...this.#symbolsByName].flatMap(([name, symbols]) => {
      const current = symbols.filter((it) => it.kind !== 'provider' && !this.#isOtherVersion(it));
      const resources = current.filter((symbol) => !isLookup(symbol));
      return name && (resources.length > 0 ? resources : current).length === 1 ? name : [];
    });
  }

  /** Nothing for a fragment that only its page stands for, or a page that no symbol does. */
  find(address: ReferenceAddress): Target | undefined {
    const { page, fragment } = address;
    const overridden = this.#overrides.get(addressKey(address));
    if (overridden) return overridden;
    if (fragment !== '') return this.#findFragment(address);
    return ensure(this.#pages, page, () => this.#findPage(page));
  }

  /** A page that is only mentioned, and has no symbol's name, may be about anything. */
  namesSymbol(address: ReferenceAddress): boolean {
    const { page } = address;
    return (
      [page, addressKey(address)].some((key) => this.#overrides.has(key)) ||
      this.#namesakesOf(page).length > 0 ||
      (this.#citations.get(page) ?? []).some(({ isMention }) => !isMention)
    );
  }

  #namesakesOf(page: string): ApiSymbol[] {
    const lastSegment = page.slice(page.lastIndexOf('/') + 1).replace(/\.(?:html?|md)$/, '');
    return this.#symbolsByName.get(looseName(lastSegment)) ?? [];
  }

  #findPage(page: string): Target | undefined {
    const citations = this.#citations.get(page) ?? [];
    const namesakes = this.#namesakesOf(page);
    const citers = new Set(this.#citers(citations).map(({ symbol }) => symbol));
    const whole = this.#citers(citations.filter(({ fragment }) => fragment === ''));
    const namesake = best(namesakes, (symbol) => [
      isLookup(symbol),
      !citers.has(symbol),
      !looseName(page).includes(looseName(symbol.module)),
      this.#isOtherVersion(symbol),
    ]);
    const first = best(whole, (target) => this.#rankOf(target));

    // A name alone counts for less than a resource whose own description cites the page.
    const isConfirmed = namesakes.some((symbol) => citers.has(symbol));
    const isOwned = first?.steps.length === 0 && !isLookup(first.symbol);
    if (namesake && (isConfirmed || !isOwned)) return { symbol: namesake, steps: [] };
    const symbol = best([...citers], (citer) => [isLookup(citer), this.#isOtherVersion(citer)]);
    return first ?? (symbol && { symbol, steps: [] });
  }

  #findFragment({ page, fragment }: ReferenceAddress): Target | undefined {
    const subject = this.find({ page, fragment: '' })?.symbol;
    const citations = this.#fragmentCitations.get(addressKey({ page, fragment })) ?? [];
    const namesakes = this.#namesakesOf(page);
    // In "a list of [locations](…/location#current)", the link is about Location and not the list.
    const isAside = ({ isMention }: Citation, { symbol }: Target) =>
      isMention && !!subject && namesakes.includes(subject) && !namesakes.includes(symbol);
    const citers = citations.flatMap((citation) =>
      this.#citers([citation], subject).filter((target) => !isAside(citation, target)),
    );
    const wanted = looseName(fragment);
    const isNamed = ({ symbol, steps }: Target) =>
      (steps.length > 0 ? looseName(steps.at(-1)?.name ?? '') : subjectOf(symbol)) === wanted;

    const candidates = citers.flatMap((target) => {
      if (target.steps.length === 0 && !isNamed(target)) {
        return this.#byName(target.symbol, wanted) ?? [];
      }
      // A function's property stands for the same one of the resource.
      const path = target.steps.map(({ name }) => name);
      const twin = subject && isLookup(target.symbol) && path.length > 0;
      return [target, (twin && targetAt(this.#release, subject, path)) || []].flat();
    });
    const cited = best(candidates, (target) => {
      const [lookup = 0, ...rest] = this.#rankOf(target);
      return [lookup, target.symbol !== subject, ...rest, !isNamed(target)];
    });
    if (cited && !isLookup(cited.symbol)) return cited;
    const others = citers.filter(({ symbol }) => symbol !== subject && !isLookup(symbol));
    const isOnlyMentioned = subject && citations.length > 0 && citers.length === 0;
    const whole = isOnlyMentioned ? { symbol: subject, steps: [] } : undefined;
    return (subject && this.#byName(subject, wanted)) ?? cited ?? others[0] ?? whole;
  }

  /** Bridged providers put the names of lists in the plural. */
  #byName(symbol: ApiSymbol, wanted: string): Target | undefined {
    const targets = [...this.#targetsBelow(symbol)];
    const called = (name: string) =>
      targets.find(([property]) => looseName(property.name) === name);
    return (called(wanted) ?? called(`${wanted}s`))?.[1];
  }

  /** A property of a shared type is taken to be the subject's, if that has it. */
  #citers(citations: Citation[], subject?: ApiSymbol): Target[] {
    return citations.flatMap(({ by }) => {
      if (!by) return [];
      if ('token' in by) return { symbol: by, steps: [] };
      const own = subject && this.#targetsBelow(subject).get(by);
      return [own ?? [], this.#everywhere().flatMap((targets) => targets.get(by) ?? [])].flat();
    });
  }

  #targetsBelow(symbol: ApiSymbol): Map<Property, Target> {
    return ensure(this.#below, symbol, () => targetsBelow(this.#release, [symbol]));
  }

  #rankOf(target: Target): Rank {
    const { symbol, steps } = target;
    return [isLookup(symbol), !isInput(target), steps.length, this.#isOtherVersion(symbol)];
  }

  #isOtherVersion(symbol: ApiSymbol): boolean {
    return familiesOf(this.#release).get(symbol)?.preferred !== symbol;
  }
}

function best<Item>(items: Item[], rankOf: (item: Item) => Rank): Item | undefined {
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => compareRanks(a.rank, b.rank))[0]?.item;
}

function isLookup({ kind }: ApiSymbol): boolean {
  return kind !== 'resource' && kind !== 'component' && kind !== 'provider';
}

/** The same for `Secret`, `getSecret` and Terraform's `cpln_secret`. */
function subjectOf({ name, token, kind }: ApiSymbol): string {
  const isTerraform = !/[:/]/.test(token) && kind !== 'function';
  return looseName(name.replace(isTerraform ? /^[^_]+_/ : /^get(?=[A-Z])/, ''));
}
