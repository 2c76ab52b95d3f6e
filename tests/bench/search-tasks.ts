import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { openLibrary } from '../../src/build/look-up/library.ts';
import { openSearch } from '../../src/build/look-up/search.ts';
import { quietly } from '../../src/cli/terminal-reporter.ts';
import type { RawSymbol } from './search-schemas.ts';

interface Task {
  provider: string;
  text: string;
  half: 'tuning' | 'held';
  /** Any of these is right, at any place on it. */
  pages: string[];
}

const goal = { within: 3, share: 0.65 };

/** Prints each half's figures for the sources configured in `dir`, and says if the goal is met. */
export async function measureTasks(symbols: RawSymbol[], dir: string): Promise<boolean> {
  const search = await quietly({}, async (reporter) =>
    openSearch(await openLibrary({}, reporter, dir)),
  );
  const isFound = async ({ text, pages }: Task, provider?: string) => {
    const hits = await search(text, { limit: goal.within, provider });
    return hits.some(({ url }) => pages.includes(url.replace(/#.*/, '')));
  };
  const outcomes = [];
  for (const task of readTasks(symbols)) {
    const inSite = await isFound(task);
    // Naming the misses of the held half would invite tuning on them.
    if (!inSite && task.half === 'tuning') console.error(`Missed “${task.text}”`);
    outcomes.push({ half: task.half, inSite, inProvider: await isFound(task, task.provider) });
  }
  const tuning = outcomes.filter(({ half }) => half === 'tuning');
  const held = outcomes.filter(({ half }) => half === 'held');
  const rowOf = (some: typeof held) => {
    const figure = (scope: 'inSite' | 'inProvider') => {
      const found = some.filter((outcome) => outcome[scope]).length;
      return `${found} (${((100 * found) / some.length).toFixed(1)}%)`;
    };
    return { tasks: some.length, site: figure('inSite'), 'one provider': figure('inProvider') };
  };
  console.table({
    'tasks: tuning half': rowOf(tuning),
    'tasks: held half': {
      ...rowOf(held),
      goal: `${100 * goal.share}% in the site's first ${goal.within}`,
    },
  });
  return held.filter(({ inSite }) => inSite).length >= goal.share * held.length;
}

function readTasks(symbols: RawSymbol[]): Task[] {
  const file = new URL('search-tasks.yaml', import.meta.url);
  const labels = load(readFileSync(file, 'utf8')) as Record<string, Record<string, string[]>>;
  const pagesOf = (provider: string, name: string) => {
    const named = symbols.filter((symbol) => symbol.provider === provider && symbol.name === name);
    if (named.length === 0) throw new Error(`A task names ${name}, which ${provider} lacks.`);
    return named.map(({ page }) => page);
  };
  return Object.entries(labels)
    .flatMap(([provider, tasks]) =>
      Object.entries(tasks).map(([text, names]) => ({
        provider,
        text,
        pages: names.flatMap((name) => pagesOf(provider, name)),
      })),
    )
    .map((task, at) => ({ ...task, half: at % 2 === 0 ? 'tuning' : 'held' }));
}
