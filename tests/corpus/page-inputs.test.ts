import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { corpusDir } from '../support/corpus.ts';
import { contextsOf, lookUp, makePages } from '../support/page-keys.ts';
import { Workspace } from '../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => {
  workspace.remove();
});

test.each(['pulumi/consul', 'terraform/tls', 'crd/gateway-api'])(
  'in the releases of %s, pages with equal keys are equal',
  async (folder) => {
    const contexts = await contextsOf(workspace.dir, [path.join(corpusDir, folder)]);
    const pages = contexts.flatMap(makePages);
    const { missed, stale } = lookUp(pages);
    expect(stale.map(({ route }) => route.path)).toEqual([]);
    const distinct = new Set(pages.map(({ content }) => content)).size;
    expect(missed.length, 'pages that are made').toBeLessThan(1.15 * distinct);
  },
);
