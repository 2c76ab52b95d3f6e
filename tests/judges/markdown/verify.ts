import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listEntries } from '../../../src/build/publish/differences.ts';
import { describeProblem } from '../../../src/model/problem.ts';
import { checkSite } from '../../../src/tools/check/index.ts';
import { corpusDir } from '../../support/corpus.ts';
import { imageTexts, samples, writeHostileSchemas } from './hostile.ts';
import { changedTexts, missingAnchors, missingImages } from './inspect.ts';
import type { Site } from './site.ts';

/** Two releases of each, so that there are change pages. */
export const corpusProviders: Record<string, string[]> = {
  consul: ['pulumi/consul/3.12.0', 'pulumi/consul/3.15.1'],
  'gateway-api': ['crd/gateway-api/1.2.1', 'crd/gateway-api/1.6.1'],
  'external-secrets': ['crd/external-secrets/0.11.0', 'crd/external-secrets/2.9.0'],
  vault: ['terraform/vault/5.2.1', 'terraform/vault/5.9.0'],
};

const pagesFolder = 'reference/api';
const singleFileFolder = 'reference/single';

/** `onBuilt` sees the site before it is spoiled. */
export async function verify(
  site: Site,
  provider: string,
  onBuilt: () => void,
): Promise<{ figures: string; faults: string[] }> {
  const isHostile = provider === 'hostile';
  const hostileDir = join(site.dir, 'schemas');
  if (isHostile) writeHostileSchemas(hostileDir);
  const sources = corpusProviders[provider]?.map((path) => join(corpusDir, path)) ?? [hostileDir];
  await Promise.all([
    site.generate(pagesFolder, sources),
    isHostile && site.generate(singleFileFolder, [...sources, '--single-file']),
  ]);

  const start = performance.now();
  const refusal = await site.build();
  const seconds = Math.round((performance.now() - start) / 1000);
  onBuilt();
  if (refusal) return { figures: 'not built', faults: [refusal] };

  const { pages, links, faults } = await checkLinks(site);
  const anchors = await missingAnchors(join(site.builtDir, pagesFolder), sources);
  faults.push(...anchors.faults);
  if (isHostile) {
    const single = join(site.builtDir, singleFileFolder);
    faults.push(...(await missingAnchors(single, sources, { isSingleFile: true })).faults);
    for (const folder of [pagesFolder, singleFileFolder]) {
      faults.push(...(await changedTexts(join(site.builtDir, folder), samples)));
      faults.push(...(await missingImages(join(site.builtDir, folder), imageTexts)));
    }
    if (!(await noticesSpoiledLink(site))) faults.push('A spoiled link went unnoticed.');
  }
  const figures = `${pages} pages in ${seconds} s, ${links} links, ${anchors.count} properties`;
  return { figures, faults };
}

async function checkLinks(site: Site): Promise<{ pages: number; links: number; faults: string[] }> {
  const { problems, ...totals } = await checkSite(site.builtDir, { progress: () => undefined });
  return { ...totals, faults: problems.map(describeProblem) };
}

/** Points one link of one page at an anchor that is not there, and builds again. */
async function noticesSpoiledLink(site: Site): Promise<boolean> {
  const dir = join(site.docsDir, pagesFolder);
  const link = /(?<=\]\([^()\s:]*#)[^()\s]+/;
  const page = listEntries(dir, () => true)
    .flatMap(({ file, kind }) => (kind === 'file' ? join(dir, file) : []))
    .find((file) => link.test(readFileSync(file, 'utf8')));
  if (!page) return false;
  writeFileSync(page, readFileSync(page, 'utf8').replace(link, 'spoiled-anchor'));
  const complaint = (await site.build()) ?? (await checkLinks(site)).faults.join('\n');
  return complaint.includes('spoiled-anchor');
}
