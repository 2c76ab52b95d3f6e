import { ensure } from '../../model/maps.ts';
import type { RecallRuns } from '../../site/highlight/index.ts';
import type { Run, TokenClass } from '../../site/highlight/theme.ts';
import type { Cache } from '../cache/index.ts';
import { digestOf } from '../cache/work-files.ts';

/** The classes with commas between them, and the ends. Objects would take far longer to store. */
type StoredRuns = [classes: string, ends: Uint32Array];

/**
 * Keeps the colours of a page's code for the next page at that place. An edit leaves most code as
 * it was, and compiling its grammars would take longer than all the rest of the page.
 */
export async function withKeptRuns<Result>(
  cache: Cache,
  place: string,
  render: (recall: RecallRuns) => Promise<Result>,
): Promise<Result> {
  const entry = cache.keyOf(['runs', place]);
  const earlier = cache.get(entry) as Map<string, StoredRuns> | undefined;
  const used = new Map<string, StoredRuns>();
  const result = await render((subject, tokenize) => {
    const digest = digestOf(subject);
    const known = earlier?.get(digest);
    const runs = known ? fromStored(known) : tokenize();
    ensure(used, digest, () => known ?? toStored(runs));
    return runs;
  });
  if ([...used.keys()].some((digest) => !earlier?.has(digest))) cache.set(entry, used);
  return result;
}

function toStored(runs: Run[]): StoredRuns {
  return [runs.map((run) => run.className).join(), new Uint32Array(runs.map((run) => run.end))];
}

function fromStored([classes, ends]: StoredRuns): Run[] {
  const classNames = classes.split(',') as TokenClass[];
  return [...ends].map((end, at) => ({ className: classNames[at] ?? '', end }));
}
