import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { anchored, test } from '../support/browser.ts';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const prefix = 'https://docs.controlplane.com/reference/';

/** Model-labelled, from the descriptions that cite each URL. */
const targets = new Map(
  Object.entries({
    cloudaccount: 'resources/CloudAccount/',
    'domain#cipher-suites': 'resources/Domain/#spec.ports.tls.cipherSuites',
    gvc: 'resources/Gvc/',
    'gvc#pull-secrets': 'resources/Gvc/#pullSecrets',
    image: 'functions/getImage/',
    location: 'resources/Location/',
    'location#current': 'resources/Location/',
    org: 'resources/Org/',
    secret: 'resources/Secret/',
    'secret#aws': 'resources/Secret/#aws',
    'secret#azure': 'resources/Secret/#azureSdk',
    'secret#azure-connector': 'resources/Secret/#azureConnector',
    'secret#dictionary': 'resources/Secret/#dictionary',
    'secret#docker': 'resources/Secret/#docker',
    'secret#ecr': 'resources/Secret/#ecr',
    'secret#gcp': 'resources/Secret/#gcp',
    'secret#keypair': 'resources/Secret/#keypair',
    'secret#nats-account': 'resources/Secret/#natsAccount',
    'secret#opaque': 'resources/Secret/#opaque',
    'secret#tls': 'resources/Secret/#tls',
    'secret#username': 'resources/Secret/#userpass',
    workload: 'resources/Workload/',
    'workload#cron': 'resources/Workload/#jobs',
    'workload#lifecycle': 'resources/Workload/#containers.lifecycle',
    'workload#metrics': 'resources/Workload/#containers.metrics',
    'workload#volumes': 'resources/Workload/#containers.volumes',
  }),
);

const cases = {
  "cpln's releases": ['0.0.57', '0.0.62', '0.0.89'].map((at) => `pulumi/cpln/${at}/schema.json`),
  'secret.py alone': ['sdk-excerpts/pulumiverse_cpln/secret.py'],
};

for (const [name, files] of Object.entries(cases)) {
  test(`every Reference Page URL of ${name} ends on its property`, async ({ page }) => {
    const versions = files.map((file) => path.join(corpusDir, file));
    const texts = versions.map((file) => readFileSync(file, 'utf8'));
    const urls = new Set(texts.join().match(/(?<=docs\.controlplane\.com\/reference\/)[\w#/-]*/g));
    expect(urls.size).toBeGreaterThan(10);

    const workspace = new Workspace();
    workspace.write('provdoc.yaml', {
      providers: { cpln: { versions, referencePages: [prefix] } },
    });
    const server = await serveStatic(await workspace.build());
    try {
      for (const url of urls) {
        const target = targets.get(url) ?? `the target of ${url}`;
        await page.goto(`${server.url}reference/${url}`, { waitUntil: 'commit' });
        await expect(page).toHaveURL(`${server.url}cpln/latest/${target}`);
        const [, anchor] = target.split('#');
        await expect(anchor ? anchored(page, anchor) : page.locator('h1')).toBeInViewport();
      }
      expect((await workspace.run('check', 'site')).stdout).toContain('no problems');
    } finally {
      server.close();
      workspace.remove();
    }
  });
}
