import type { Problem } from '../../model/problem.ts';
import type { Site } from '../../site/page.ts';
import type { Stored } from '../cache/models.ts';
import type { Offer } from '../plan/read-ahead.ts';
import { isLatest, type PlannedRelease, type ReleaseUnit, type Unit } from '../plan/units.ts';
import type { Task } from './batches.ts';

/** What a task or a whole unit has made. The bytes are among the cache's `Contents`. */
export interface Rendering {
  /** The digest of each file by its path, before a release's addresses are filled in. */
  files: Map<string, string>;
  /** The digest of each page's search topics, as JSON, by the page's path. */
  topics: Map<string, string>;
  /** The cache's entries for its pages. */
  entries: string[];
  warnings: Problem[];
}

export function joined(parts: Rendering[]): Rendering {
  return {
    files: new Map(parts.flatMap(({ files }) => [...files])),
    topics: new Map(parts.flatMap(({ topics }) => [...topics])),
    entries: parts.flatMap(({ entries }) => entries),
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}

/** What a unit's files depend on, without the addresses at which they are placed. */
export type BareUnit = BareRelease | KindAndInput<Exclude<Unit, ReleaseUnit>>;

export type BareRelease = Pick<ReleaseUnit, 'kind' | 'input'> & { isLatest: boolean };

type KindAndInput<Each extends Unit> = Each extends Unit ? Pick<Each, 'kind' | 'input'> : never;

export function bareUnit(unit: Unit): BareUnit {
  if (unit.kind === 'release')
    return { kind: unit.kind, input: unit.input, isLatest: isLatest(unit) };
  return { kind: unit.kind, input: unit.input } as BareUnit;
}

/** A task, with all that a worker needs for it. */
export interface Job extends Pick<Task, 'pages'> {
  site: Site;
  unit: BareUnit;
  /** For an index, the `topics` of the releases that are at hand, by `releaseId`. */
  topics?: Map<string, Map<string, string | undefined>>;
  /** The cache has lost some of these files, so every page is made again. */
  isRepair?: boolean;
}

/** Work that nothing waits for: pages or a release to put in the cache, or a model to load. */
export type Suggestion = Job | Offer | Stored;

/** What a worker is sent. */
export type Message = { job: Job } | { suggestion: Suggestion };

export function jobOf(site: Site, { unit, pages }: Task): Job {
  return { site, unit: bareUnit(unit), pages };
}

export function releaseId({ providerRoot, version }: PlannedRelease): string {
  return providerRoot + version;
}
