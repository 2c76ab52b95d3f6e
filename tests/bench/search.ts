// npm run bench:search -- [--seed N] [--dir DIR] [--baseline]
// A DIR is kept, so that a later run builds less. The baseline is Pagefind over the built pages.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { execa } from 'execa';
import * as pagefind from 'pagefind';
import { chromiumLaunchOptions } from '../support/chromium.ts';
import { corpusDir } from '../support/corpus.ts';
import { serveStatic } from '../support/static-server.ts';
import { type BenchQuery, drawQueries, goals, isTarget } from './search-queries.ts';
import { readSymbols, sources } from './search-schemas.ts';

/** Much of a search is waiting, so several run at once. */
const tabs = 3;

type Outcome = BenchQuery & { isRight: boolean; isBaselineRight: boolean };

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, dir: { type: 'string' }, baseline: { type: 'boolean' } },
});
const dir = path.resolve(values.dir ?? mkdtempSync(path.join(tmpdir(), 'provdoc-bench-')));
const siteDir = path.join(dir, 'site');
const baselineDir = path.join(dir, 'baseline');

await buildSites();
const servers = await Promise.all([serveStatic(siteDir), serveStatic(baselineDir)]);
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const queries = drawQueries(readSymbols(), Number(values.seed));
  const shares = Array.from({ length: tabs }, (_, tab) =>
    queries.filter((_q, at) => at % tabs === tab),
  );
  report((await Promise.all(shares.map(ask))).flat());
} finally {
  await browser.close();
  for (const server of servers) server.close();
  if (!values.dir) rmSync(dir, { recursive: true });
}

async function buildSites(): Promise<void> {
  const providers = Object.fromEntries(
    Object.entries(sources).map(([name, folder]) => [
      name,
      { versions: [path.join(corpusDir, folder)] },
    ]),
  );
  mkdirSync(dir, { recursive: true });
  writeFileSync(path.join(dir, 'provdoc.yaml'), JSON.stringify({ providers }));
  const command = path.join(import.meta.dirname, '../../scripts/provdoc.js');
  await execa(process.execPath, [command, 'build', '--out', siteDir], { cwd: dir });
  if (!values.baseline || existsSync(baselineDir)) return;

  const { index } = await pagefind.createIndex({ rootSelector: 'main' });
  await index?.addDirectory({ path: siteDir, glob: '*/latest/**/*.html' });
  await index?.writeFiles({ outputPath: path.join(baselineDir, 'pagefind') });
  await pagefind.close();
  for (const file of ['index.html', '404.html']) {
    writeFileSync(path.join(baselineDir, file), '<html lang="en"></html>');
  }
}

async function ask(queries: BenchQuery[]): Promise<Outcome[]> {
  const [ours, baseline] = await Promise.all([browser.newPage(), browser.newPage()]);
  await ours.goto(`${servers[0].url}search/`);
  if (values.baseline) await baseline.goto(servers[1].url);
  const outcomes: Outcome[] = [];
  for (const query of queries) {
    const [hrefs, pages] = await Promise.all([
      searchOurs(ours, query),
      values.baseline ? searchBaseline(baseline, query) : [],
    ]);
    const { within } = goals[query.group];
    const isRight = hrefs.slice(0, within).some((href) => isTarget(href, query));
    // It knows no anchors, so the page is enough.
    const isBaselineRight = query.targets.some(({ page }) => pages.slice(0, within).includes(page));
    if (!isRight) console.error(`Missed “${query.text}”: ${hrefs.slice(0, 3).join(' ')}`);
    outcomes.push({ ...query, isRight, isBaselineRight });
  }
  return outcomes;
}

async function searchOurs(page: Page, { text }: BenchQuery): Promise<string[]> {
  await page.getByRole('searchbox').fill(text);
  await page.locator('.search-results:not([aria-busy])').waitFor({ state: 'attached' });
  return page
    .locator('.search-results a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
}

function searchBaseline(page: Page, { text }: BenchQuery): Promise<string[]> {
  return page.evaluate(`import('/pagefind/pagefind.js').then(async ({ search }) => {
    const { results } = await search(${JSON.stringify(text)});
    return Promise.all(results.slice(0, 3).map(async (result) => (await result.data()).url));
  })`);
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
