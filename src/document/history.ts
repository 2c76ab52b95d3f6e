import {
  type Change,
  countBySeverity,
  effectOf,
  isRetirement,
  namesOfPlace,
  severities,
  type Severity,
  type Subject,
} from '../diff/change.ts';
import type { SymbolList } from '../model/change-kinds.ts';
import { append, ensure, groupBy } from '../model/maps.ts';
import { skipsReleases } from '../model/version.ts';
import type { ComparisonRoutes } from '../routes/comparison-routes.ts';

/** The changelog has the rest. These keep a page's size apart from the number of releases. */
const maxReleases = 10;
const maxLines = 5;

/** The release in which a change was first seen. */
interface When {
  version: string;
  /** The site's release before it, where others lie between the two. */
  after?: string;
}

interface Milestone extends When {
  href: string;
  /** No schema proves it. */
  may?: true;
  /** Set where only this API version was added, to a kind that is older. */
  apiVersion?: string;
}

type Milestones = Partial<Record<'added' | 'changed' | 'deprecated', Milestone>>;

export interface HistoryLine {
  severity: Severity;
  may?: true;
  steps: string[];
  /** The enum value concerned, as JSON. */
  value?: string;
  reason: string;
  href: string;
  /** Set where the change was made in an earlier API version of the kind. */
  apiVersion?: string;
}

/** What one release did to a symbol and the types that it uses. */
export interface HistoryEntry extends When {
  counts: Record<Severity, number>;
  /** The worst few, of which no two read alike. */
  lines: HistoryLine[];
  href: string;
}

export interface Past {
  /** By dotted path, where the empty one is the subject itself. */
  milestones: Map<string, Milestones>;
  /** Newest first. */
  entries: HistoryEntry[];
}

type Stored = [key: string, milestones: [string, Milestones][], entries: HistoryEntry[]][];

/** When each symbol and property came, changed and was deprecated, up to some release. */
export class History {
  readonly #pasts = new Map<string, Past>();

  constructor(stored: Stored = []) {
    for (const [key, milestones, entries] of stored) {
      this.#pasts.set(key, { milestones: new Map(milestones), entries });
    }
  }

  static parse(json: string): History {
    return new History(JSON.parse(json) as Stored);
  }

  toJSON(): Stored {
    return [...this.#pasts].map(([key, past]) => [key, [...past.milestones], past.entries]);
  }

  /** All that is known of one symbol or type, by its `pastKey`. */
  of(key: string): Past | undefined {
    return this.#pasts.get(key);
  }

  /** Adds the next release. */
  record(version: string, changes: Change[], routes: ComparisonRoutes, previous?: string): void {
    const when: When =
      previous && skipsReleases(previous, version) ? { version, after: previous } : { version };
    const predecessors = this.#inherit(changes);
    const touched = new Map<Past, { change: Change; steps: string[] }[]>();
    const touch = (past: Past, change: Change, steps: string[]) => {
      append(touched, past, { change, steps });
      if (isNotable(change) && steps.length > 0) {
        mark(past, '', 'changed', { ...when, href: routes.hrefOfSubject(change), may: change.may });
      }
    };

    for (const change of changes) {
      const { subject, steps, successor, reaches = [] } = change;
      // What a move changes is the past of the API version that takes over, if one does.
      const heir = isRetirement(change) ? undefined : successor;
      if (heir && predecessors.get(heir) !== change.symbol) continue;
      const symbol = heir ?? change.symbol;
      if (subject.formerToken) this.#rename(subject.kind, subject.formerToken, symbol);
      if (effectOf(change) === 'removed' && steps.length === 0 && !isAboutMember(change)) {
        this.#pasts.delete(pastKey(subject.kind, symbol));
        continue;
      }
      const past = this.#pastOf(subject.kind, symbol);
      const ownSteps = namesOfPlace(change);
      const milestone = milestoneOf(change);
      if (milestone)
        mark(past, listPrefix(change.lists?.[0]) + ownSteps.join('.'), milestone, {
          ...when,
          href: routes.hrefOf(change),
          may: change.may,
          apiVersion: change.predecessor && (change.after as string),
        });
      if (subject.kind !== 'type') touch(past, change, ownSteps);
      for (const { kind, symbol: user, path } of reaches) {
        touch(this.#pastOf(kind, user), change, [...(path?.split('.') ?? []), ...steps]);
      }
    }

    for (const [past, found] of touched) {
      past.entries = [entryOf(when, found, routes), ...past.entries].slice(0, maxReleases);
    }
  }

  /** Gives each new API version the past of its predecessor, and tells which that is. */
  #inherit(changes: Change[]): Map<string, string> {
    const predecessors = new Map<string, string>();
    for (const { subject, symbol, predecessor } of changes) {
      if (!predecessor) continue;
      predecessors.set(symbol, predecessor.token);
      const past = structuredClone(this.#pasts.get(pastKey(subject.kind, predecessor.token)));
      if (!past) continue;
      for (const line of past.entries.flatMap(({ lines }) => lines))
        line.apiVersion ??= predecessor.version;
      this.#pasts.set(pastKey(subject.kind, symbol), past);
    }
    return predecessors;
  }

  #pastOf(kind: Subject['kind'], token: string): Past {
    return ensure(this.#pasts, pastKey(kind, token), () => ({
      milestones: new Map(),
      entries: [],
    }));
  }

  #rename(kind: Subject['kind'], from: string, to: string): void {
    const past = this.#pasts.get(pastKey(kind, from));
    if (past && this.#pasts.delete(pastKey(kind, from))) this.#pasts.set(pastKey(kind, to), past);
  }
}

/** A resource that becomes a component keeps its history. */
export function pastKey(kind: Subject['kind'], token: string): string {
  return `${kind === 'component' ? 'resource' : kind} ${token}`;
}

/** One name can be an input, an output and a filter, each with a past of its own. */
export function listPrefix(list: SymbolList | undefined): string {
  return list === undefined || list === 'inputs' ? '' : `${list} `;
}

function isAboutMember({ kind }: Change): boolean {
  return kind.startsWith('enum-value') || kind.startsWith('method');
}

/** Becoming computed asks nothing of a user, and a provider's rewrite does it to most properties. */
function isNotable({ severity, kind, after }: Change): boolean {
  return severity !== 'docs' && !(kind === 'access-changed' && after === 'computed');
}

function milestoneOf(change: Change): keyof Milestones | undefined {
  if (!isNotable(change)) return undefined;
  if (change.member !== undefined) return 'changed';
  if (change.kind === 'deprecation-changed' && change.after !== null) return 'deprecated';
  return effectOf(change) === 'added' && change.kind !== 'enum-value-added' ? 'added' : 'changed';
}

function mark(past: Past, path: string, name: keyof Milestones, at: Milestone): void {
  const known = past.milestones.get(path);
  if (name === 'changed' && known?.added?.version === at.version) return;
  if (at.may && known?.[name]?.version === at.version && !known[name].may) return;
  // What is added again starts afresh.
  past.milestones.set(path, { ...(name === 'added' ? {} : known), [name]: at });
}

function entryOf(
  when: When,
  found: { change: Change; steps: string[] }[],
  routes: ComparisonRoutes,
): HistoryEntry {
  const rank = (change: Change) => severities.indexOf(change.severity);
  const alike = groupBy(
    found.toSorted((a, b) => rank(a.change) - rank(b.change)),
    ({ change, steps }) =>
      [change.severity, change.may, steps, valueOf(change), change.reason].join(' '),
  );
  const lines = [...alike.values()].slice(0, maxLines).map(([{ change, steps }]) => ({
    severity: change.severity,
    may: change.may,
    steps,
    value: valueOf(change),
    reason: change.reason,
    href: routes.hrefOf(change),
  }));
  const counts = countBySeverity(found.map(({ change }) => change));
  return { ...when, counts, lines, href: lines[0]?.href ?? '' };
}

function valueOf({ kind, member, before, after }: Change): string | undefined {
  const value = kind.startsWith('enum-value') ? (after ?? before) : member;
  return value === undefined ? undefined : JSON.stringify(value);
}
