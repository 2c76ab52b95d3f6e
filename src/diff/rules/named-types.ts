import {
  declaredToken,
  isAnonymous,
  propertiesOfType,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { originOf, typeSpot, type Spot } from '../spot.ts';
import type { IsUnchanged } from '../unchanged.ts';
import { useOf, type Usage } from '../usage.ts';
import { breaking, compatible } from '../verdict.ts';
import { compareDescription } from './documentation.ts';
import { compareEnums } from './enums.ts';
import { compareProperties } from './properties.ts';

/** Blocks that share a type can lead to it in countless ways. */
const maxPlaces = 20;

/** Compares the members of all types that have met, and of those that meet meanwhile. */
export class TypeComparer {
  readonly #comparison: Comparison;
  readonly #usage: () => Pair<Usage>;
  readonly #isUnchanged: IsUnchanged;
  readonly #partners = new Map<NamedType, Set<NamedType>>();
  readonly #places = new Map<NamedType, number>();
  readonly #repeats = new Set<string>();

  constructor(comparison: Comparison, usage: () => Pair<Usage>, isUnchanged: IsUnchanged) {
    this.#comparison = comparison;
    this.#usage = usage;
    this.#isUnchanged = isUnchanged;
  }

  compareMet(): void {
    const { meetings } = this.#comparison;
    for (const { spot, types } of meetings) this.#compare(types, spot);
    meetings.length = 0;
  }

  /** The types that met at no property: those that keep their token, and those that come or go. */
  compareRest(): void {
    const comparison = this.#comparison;
    const declared = both(comparison.releases, ({ types }) =>
      types.filter((it) => !isAnonymous(it)),
    );
    const { pairs, removed, added } = match(
      ...declared,
      ({ token }) => token,
      ({ module, name }) => `${module} ${name}`.toLowerCase(),
    );
    // Which fields a copied type shows depends on its place, so only a property can pair it.
    const copied = new Set(declared.flat().map(({ copyOf }) => copyOf));
    for (const pair of pairs) if (!copied.has(declaredToken(pair[0]))) this.#compare(pair);
    this.compareMet();

    // Generators leave out the types that nothing uses.
    if (!namesTypes(comparison)) return;
    const successors = new Set([...this.#partners.values()].flatMap((types) => [...types]));
    const gone = removed.filter((type) => !this.#partners.has(type));
    for (const type of standalone(comparison.releases[0], gone)) {
      const verdict = breaking('Removed, so code that names the type fails.');
      comparison.report(typeSpot(type), 'type-removed', [type.token, null], verdict);
    }
    const fresh = added.filter((type) => !successors.has(type));
    for (const type of standalone(comparison.releases[1], fresh)) {
      const verdict = compatible('A new type.');
      comparison.report(typeSpot(type), 'type-added', [null, type.token], verdict);
    }
  }

  /** Past its first places, a type is compared again only where the verdict could differ. */
  #isRepeat([before, after]: Pair<NamedType>, spot: Spot): boolean {
    const places = (this.#places.get(before) ?? 0) + 1;
    this.#places.set(before, places);
    if (places < maxPlaces) return false;
    const { symbol, list, sides, access, isReadBack, block } = spot;
    const facts = [symbol, list, sides, access, isReadBack, block];
    const key = JSON.stringify([before.token, after.token, facts]);
    if (this.#repeats.has(key)) return true;
    this.#repeats.add(key);
    return false;
  }

  #compare(types: Pair<NamedType>, metAt?: Spot): void {
    const comparison = this.#comparison;
    const [before, after] = types;
    if (metAt && types.some(isAnonymous)) {
      if (this.#isRepeat(types, metAt)) return;
      compareMembers(comparison, { ...metAt, holder: 'type' }, types);
      return;
    }
    const partners = this.#partners.get(before) ?? new Set();
    if (partners.has(after) || this.#isUnchanged(types)) return;
    this.#partners.set(before, partners.add(after));

    const origin = metAt && comparison.isStructural ? metAt : originOf(after, before);
    const spot: Spot = { ...origin, ...useOf(this.#usage(), types) };
    const tokens = both(types, declaredToken);
    if (tokens[0] !== tokens[1] && !comparison.isStructural && namesTypes(comparison)) {
      const verdict =
        before.name === after.name && before.module === after.module
          ? compatible('The token changed, but the name in code stays.')
          : breaking('Renamed, so code that names the type must use the new name.');
      comparison.report(spot, 'type-renamed', tokens, verdict);
    }
    // SDKs keep the descriptions of types in some places only.
    if (comparison.isOneFormat) compareDescription(comparison, spot, types);
    compareMembers(comparison, spot, types);
  }
}

/** Only the users of SDKs name types. For others, only the fields count. */
function namesTypes(comparison: Comparison): boolean {
  return comparison.knows('typeToken') && comparison.hasSdks;
}

/** Leaves out the types that only come or go with whatever uses them. */
function standalone(release: Release, candidates: NamedType[]): NamedType[] {
  if (candidates.length === 0) return [];
  const refsOf = (type: NamedType) => typesOf(propertiesOfType(type));
  const changing = new Set(candidates);
  const used = reachableTypes(release, [
    ...release.symbols.flatMap(typeRefsOf),
    ...release.configuration.map(({ type }) => type),
    ...release.types.filter((type) => !changing.has(type)).flatMap(refsOf),
  ]);
  const unused = candidates.filter((type) => !used.has(type));
  const nested = reachableTypes(release, unused.flatMap(refsOf));
  const roots = unused.filter((type) => !nested.has(type));
  // Types that use each other in a circle have no root to stand for them.
  const covered = reachableTypes(release, roots.flatMap(refsOf));
  return unused.filter((type) => !covered.has(type));
}

function compareMembers(comparison: Comparison, spot: Spot, types: Pair<NamedType>): void {
  const [before, after] = types;
  if (before.kind === 'object' && after.kind === 'object') {
    compareProperties(comparison, spot, [before.properties, after.properties], [before, after]);
  } else if (before.kind === 'enum' && after.kind === 'enum') {
    compareEnums(comparison, spot, [before, after]);
  } else {
    const verdict = breaking('Became another kind of type, so code that uses it must change.');
    comparison.report(spot, 'type-changed', [before.kind, after.kind], verdict);
  }
}
