import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { execa } from 'execa';
import { installed, toolsDir } from '../judges/tools.ts';
import { chromiumLaunchOptions, findChromium } from '../support/chromium.ts';
import { serveStatic } from '../support/static-server.ts';
import type { Bench } from './bench.ts';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} KB`;

/** Both ask for aws's pages. */
const queries = { name: 'BucketVersioning', sentence: 'keep old versions of objects in a bucket' };

/** Prints the weights of a built site's pages. Gives the paths of a median and the largest one. */
export function pageWeights(name: string, dir: string): [typical: string, largest: string] {
  const files = readdirSync(dir, { recursive: true });
  const pages = files
    .filter((file) => /\/latest\/.*index\.html$/.test(file))
    .map((file) => {
      const html = readFileSync(join(dir, file));
      const elements = html.toString('latin1').match(/<[a-z]/g)?.length ?? 0;
      return {
        path: file.slice(0, -'index.html'.length),
        bytes: html.length,
        gzipped: gzipSync(html).length,
        elements,
      };
    });
  const resources = pages.filter(
    ({ path }) => path.includes('/resources/') && !/\/(types(-\d+)?|changes)\/$/.test(path),
  );
  const typical = resources.sort((a, b) => a.gzipped - b.gzipped)[resources.length >> 1];
  const [largest] = pages.sort((a, b) => b.bytes - a.bytes);
  const elements = Math.max(...pages.map((page) => page.elements));
  console.log(
    `${name}: ${files.length} files and folders; largest page ${kilobytes(largest.bytes)} (${largest.path})`,
  );
  console.log(
    `  at most ${elements} elements; median resource page ${kilobytes(typical.gzipped)} gzipped`,
  );
  return [typical.path, largest.path];
}

/** What a new reader's browser loads for a first search, on the page at `path`. */
export async function searchTransfers(bench: Bench, name: string, dir: string, path: string) {
  await whileServed(dir, async (url) => {
    for (const [kind, query] of Object.entries(queries)) {
      const { code, search } = await transfersOf(url + path, query);
      bench.row(`${name}, first search for a ${kind}`, search, `after ${code} of script and CSS`);
    }
  });
}

export async function lighthouseScores(dir: string, paths: string[]): Promise<void> {
  await whileServed(dir, async (url) => {
    for (const path of paths) console.log(`  Lighthouse, ${path}: ${await lighthouse(url + path)}`);
  });
}

async function whileServed(dir: string, work: (url: string) => Promise<void>): Promise<void> {
  const server = await serveStatic(dir, '/', { gzip: true });
  await work(server.url).finally(() => server.close());
}

async function transfersOf(url: string, query: string) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  const page = await browser.newPage();
  let loads: Promise<{ url: string; bytes: number }>[] = [];
  page.context().on('requestfinished', (request) => {
    loads.push(
      request
        .sizes()
        .then(({ responseBodySize }) => ({ url: request.url(), bytes: responseBodySize })),
    );
  });
  const total = async (pattern: RegExp) =>
    kilobytes(
      (await Promise.all(loads)).reduce(
        (sum, load) => sum + (pattern.test(load.url) ? load.bytes : 0),
        0,
      ),
    );

  await page.goto(url, { waitUntil: 'networkidle' });
  const code = await total(/\.(js|css)$/);
  loads = [];
  await page.keyboard.press('/');
  await page.getByRole('searchbox', { name: 'Search' }).fill(query);
  await page.getByRole('search').locator('ol a').first().waitFor();
  // Full-text results follow those by name.
  await page.waitForTimeout(3000);
  const search = await total(/./);
  await browser.close();
  return { code, search };
}

async function lighthouse(url: string): Promise<string> {
  const dir = await installed(toolsDir, 'lighthouse', (prefix) =>
    execa('npm', ['install', '--ignore-scripts', '--prefix', prefix, 'lighthouse@12']),
  );
  const flags = [
    '--headless',
    ...(chromiumLaunchOptions().args ?? []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const { stdout } = await execa(
    join(dir, 'node_modules/.bin/lighthouse'),
    [
      url,
      '--output=json',
      '--only-categories=performance,accessibility',
      '--no-enable-error-reporting',
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { env: { CHROME_PATH: findChromium() } },
  );
  return Object.values(JSON.parse(stdout).categories)
    .map(({ id, score }) => `${id} ${Math.round(score * 100)}`)
    .join(', ');
}
