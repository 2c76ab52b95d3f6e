import { isLatest, type Unit } from '../plan/units.ts';

/** Those of a release's pages that lie between two fractions of all. */
export type Share = [from: number, to: number];

/** The part of a unit that a worker is asked for. */
export interface Task {
  unit: Unit;
  /** Without them, the task is all the unit's other files. */
  pages?: Share;
}

/** Starting Astro takes about as long as rendering this many bytes of models. */
const worthAWorker = 600_000;
/** In bytes of models. Smaller tasks would cost more messages, and larger ones an idle core. */
const taskWeight = 50_000;
const mostBatchWeight = 400_000;
/** An older release finds most of its pages in the cache, and has no twins. */
const shareOfOlder = 0.2;
/** Of a release's time, what goes into its files that are no pages. */
const shareOfOtherFiles = 0.05;

export function workersFor(tasks: Task[], cores: number): number {
  return Math.min(cores, Math.ceil(weightOfAll(tasks) / worthAWorker) || Math.min(1, tasks.length));
}

/**
 * The tasks in order, in the batches that workers take in turn. A batch holds neighbours, which
 * share pages and models. Batches shrink towards the end, so that all workers end together.
 */
export function planBatches(tasks: Task[], workers: number): Task[][] {
  let left = weightOfAll(tasks);
  const batches: Task[][] = [];
  let room = 0;
  for (const task of tasks) {
    // An index waits for the pages, so it cannot be in one batch with them.
    if (room < weightOfTask(task) || task.unit.kind !== batches.at(-1)?.[0]?.unit.kind) {
      batches.push([]);
      room = Math.min(mostBatchWeight, workers > 1 ? left / workers / 4 : left);
    }
    batches.at(-1)?.push(task);
    room -= weightOfTask(task);
    left -= weightOfTask(task);
  }
  return batches;
}

export function tasksOf(unit: Unit): Task[] {
  const count = unit.kind === 'release' ? Math.ceil(weightOf(unit) / taskWeight) || 1 : 0;
  const shares = Array.from({ length: count }, (_, at): Task => ({
    unit,
    pages: [at / count, (at + 1) / count],
  }));
  return [...shares, { unit }];
}

function weightOf(unit: Unit): number {
  return unit.weight * (unit.kind === 'release' && !isLatest(unit) ? shareOfOlder : 1);
}

function weightOfAll(tasks: Task[]): number {
  return tasks.reduce((sum, task) => sum + weightOfTask(task), 0);
}

function weightOfTask({ unit, pages }: Task): number {
  if (unit.kind !== 'release') return unit.weight;
  return Math.round(weightOf(unit) * (pages ? pages[1] - pages[0] : shareOfOtherFiles));
}
