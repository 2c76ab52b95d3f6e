// npm run bench:search -- [--seed N] [--dir DIR] [--baseline] [--tasks]
// A DIR is kept, so that a later run builds less. The baseline is Pagefind over the built pages.
// --tasks measures only the tasks in plain words, which need no site.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import * as pagefind from 'pagefind';
import { pagefindAddition, pagefindScriptFile, startPagefind } from '../../src/query/pagefind.ts';
import { Results } from '../../src/query/results.ts';
import { SearchIndex } from '../../src/query/search-index.ts';
import { hitOf } from '../../src/writers/search/hit.ts';
import { corpusDir } from '../support/corpus.ts';
import { command } from '../support/provdoc.ts';
import { type BenchQuery, drawQueries, goals, isTarget } from './search-queries.ts';
import { readSymbols, sources } from './search-schemas.ts';
import { measureTasks } from './search-tasks.ts';

type Outcome = BenchQuery & { isRight: boolean; isBaselineRight: boolean };

/** Gives the links of the first results. */
type Search = (text: string, count: number) => Promise<string[]>;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    dir: { type: 'string' },
    baseline: { type: 'boolean' },
    tasks: { type: 'boolean' },
  },
});
const dir = path.resolve(values.dir ?? mkdtempSync(path.join(tmpdir(), 'provdoc-bench-')));
const siteDir = path.join(dir, 'site');
const importText = (script: string) => import(`data:text/javascript,${encodeURIComponent(script)}`);

const symbols = readSymbols();

try {
  writeConfig();
  if (!values.tasks) await measureQueries();
  if (!(await measureTasks(symbols, dir))) process.exitCode = 1;
} finally {
  if (!values.dir) rmSync(dir, { recursive: true });
}

async function measureQueries(): Promise<void> {
  await execa(process.execPath, [command, 'build', '--out', siteDir], { cwd: dir });
  const ours = await openOurs();
  const baseline = values.baseline ? await openBaseline() : undefined;
  const outcomes: Outcome[] = [];
  for (const query of drawQueries(symbols, Number(values.seed))) {
    const { within } = goals[query.group];
    const hrefs = await ours(query.text, within);
    const isRight = hrefs.some((href) => isTarget(href, query));
    if (!isRight) console.error(`Missed “${query.text}”: ${hrefs.join(' ')}`);
    // It knows no anchors, so the page is enough.
    const pages = (await baseline?.(query.text, within)) ?? [];
    const isBaselineRight = query.targets.some(({ page }) => pages.includes(page));
    outcomes.push({ ...query, isRight, isBaselineRight });
  }
  report(outcomes);
}

function writeConfig(): void {
  const providers = Object.fromEntries(
    Object.entries(sources).map(([name, folder]) => [
      name,
      { versions: [path.join(corpusDir, folder)] },
    ]),
  );
  mkdirSync(dir, { recursive: true });
  writeFileSync(path.join(dir, 'provdoc.yaml'), JSON.stringify({ providers }));
}

/** The search page's own code, on the site's files. */
async function openOurs(): Promise<Search> {
  const read = (file: string) => readFileSync(path.join(siteDir, file));
  const index = await SearchIndex.open({
    read: async (file) => new Response(read(file)),
    importScript: (file) => importText(read(file).toString()),
  });
  const context = { base: '/', providers: index.providers };
  return async (text, count) =>
    (await new Results(index, text).take(count)).map((match) => hitOf(match, context).href);
}

async function openBaseline(): Promise<Search> {
  const outputPath = path.join(dir, 'baseline');
  const { index } = await pagefind.createIndex({ rootSelector: 'main' });
  await index?.addDirectory({ path: siteDir, glob: '*/latest/**/*.html' });
  await index?.writeFiles({ outputPath });
  await pagefind.close();
  const read = (file: string) => readFileSync(path.join(outputPath, file));
  // The comment makes it another module than the site's copy.
  const script = await importText(`${read(pagefindScriptFile)}${pagefindAddition}// baseline`);
  const search = startPagefind(script, async (file) => new Response(read(file)))([0]);
  return async (text, count) => {
    const { results } = await search(text, {});
    return Promise.all(results.slice(0, count).map(async (it) => (await it.data()).raw_url));
  };
}

function report(outcomes: Outcome[]): void {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const shareOf = (some: typeof outcomes, side: 'isRight' | 'isBaselineRight') =>
    some.filter((outcome) => outcome[side]).length / some.length;
  const rowOf = (some: typeof outcomes) => ({
    queries: some.length,
    provdoc: percent(shareOf(some, 'isRight')),
    ...(values.baseline && { Pagefind: percent(shareOf(some, 'isBaselineRight')) }),
  });
  const table = new Map<string, object>();
  for (const [group, { within, share }] of Object.entries(goals)) {
    const all = outcomes.filter((outcome) => outcome.group === group);
    table.set(group, { ...rowOf(all), goal: `${percent(share)} in the first ${within}` });
    for (const spelling of new Set(all.map((outcome) => outcome.spelling))) {
      table.set(`${group}: ${spelling}`, rowOf(all.filter((each) => each.spelling === spelling)));
    }
    if (shareOf(all, 'isRight') < share) process.exitCode = 1;
  }
  console.table(Object.fromEntries(table));
}
