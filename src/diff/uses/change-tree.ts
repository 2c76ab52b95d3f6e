import { reachableTypes } from '../../model/lookup.ts';
import { ensure, memoize } from '../../model/maps.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType } from '../../model/types.ts';
import { isRetirement, type Change } from '../change.ts';

/** The changes at one place of a schema, and those below it by the names of properties. */
export interface ChangeTree {
  changes: Change[];
  below: Map<string, ChangeTree>;
}

const emptyTree = (): ChangeTree => ({ changes: [], below: new Map() });

/** Finds changes by the tokens of the older release, for which the user's files were written. */
export class ChangeIndex {
  readonly settings = emptyTree();
  readonly #symbols = new Map<string, Map<string | undefined, ChangeTree>>();
  readonly #types = new Map<string, ChangeTree>();
  /** Whether a named type has changed, or one that it leads to. */
  readonly leadsToChange: (type: NamedType) => boolean;

  constructor(before: Release, changes: Change[]) {
    for (const change of changes) {
      // No file shows the call of a method, so its changes stay with the resource.
      const steps = change.method === undefined ? change.steps : [];
      const place = steps.reduce(
        (tree, step) => ensure(tree.below, step, emptyTree),
        this.#rootOf(change),
      );
      place.changes.push(change);
    }
    this.leadsToChange = memoize(({ token }: NamedType) =>
      [...reachableTypes(before, [{ kind: 'named', token }])].some((it) => this.ofType(it)),
    );
  }

  get hasTypes(): boolean {
    return this.#types.size > 0;
  }

  /** By the API version that they lead to, which is undefined for the symbol's own changes. */
  ofSymbol(token: string, isFunction: boolean): [string | undefined, ChangeTree][] {
    const trees = this.#symbols.get(`${isFunction} ${token}`);
    const own = trees?.get(undefined) ?? emptyTree();
    return [[undefined, own], ...[...(trees ?? [])].filter(([successor]) => successor)];
  }

  /** The token that takes the place of one that is renamed or retired. */
  heirOf(token: string, isFunction = false): string | undefined {
    const changes = this.#symbols.get(`${isFunction} ${token}`)?.get(undefined)?.changes ?? [];
    const renamed = changes.find(({ kind }) => kind === 'symbol-renamed');
    return changes.find(isRetirement)?.successor ?? renamed?.symbol;
  }

  ofType({ token }: NamedType): ChangeTree | undefined {
    return this.#types.get(token);
  }

  #rootOf(change: Change): ChangeTree {
    const { kind, formerToken: token = change.symbol } = change.subject;
    if (kind === 'overview') return this.settings;
    if (kind === 'type') return ensure(this.#types, token, emptyTree);
    const trees = ensure(this.#symbols, `${kind === 'function'} ${token}`, () => new Map());
    return ensure(trees, isRetirement(change) ? undefined : change.successor, emptyTree);
  }
}
