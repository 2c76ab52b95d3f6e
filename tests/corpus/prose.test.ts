import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/prose/document.ts';
import { summarize } from '../../src/prose/summary.ts';
import { corpusDir } from '../support/corpus.ts';
import { context, expectSameInMdx, show } from '../unit/prose/support.ts';

const folder = path.join(corpusDir, 'pulumi');
const schemas = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.(?:json|yaml)$/.test(file),
);

const marker = /\{\{%|PulumiCodeChooser|pulumi-lang-|(?:<|&lt;)break>|&lt;a id|```|[\uFDD0\uFDD1]/;

function* descriptionsIn(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    if (typeof child !== 'string') yield* descriptionsIn(child);
    else if (key === 'description' || key === 'deprecationMessage') yield child;
  }
}

test.each(schemas)('%s has descriptions that compile and leak no marker', async (file) => {
  const source = readFileSync(path.join(folder, file), 'utf8');
  const descriptions = new Set(
    descriptionsIn(file.endsWith('.json') ? JSON.parse(source) : load(source)),
  );
  expect(descriptions.size).toBeGreaterThan(0);
  for (const description of descriptions) {
    const nodes = Object.values(parseDocument({ description }, context)).flat();
    expect(show(nodes)).not.toMatch(marker);
    expect(summarize(description)).not.toMatch(marker);
    await expectSameInMdx(nodes);
  }
});
