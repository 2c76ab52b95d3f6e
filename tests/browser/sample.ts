import path from 'node:path';
import { test as guarded } from '../support/browser.ts';
import { serveStatic } from '../support/static-server.ts';

export const siteDir = path.join(import.meta.dirname, '../../test-results/sample-site');
export const portalDir = path.join(siteDir, '../portal-site');
export const base = '/docs/';

/** One page of each kind, below the base. */
export const pages = {
  home: '',
  overview: 'lockbox/latest/',
  module: 'lockbox/latest/modules/access/',
  resource: 'lockbox/latest/resources/Vault/',
  function: 'lockbox/latest/functions/getSecret/',
  types: 'lockbox/latest/resources/Vault/types/',
  search: 'search/?q=vault',
  missing: 'no/such/page/',
};

/** Has a type that contains itself. */
export const policyPage = 'lockbox/latest/resources/access/Policy/';

/** All but the one that blocks the first paint. */
export const laterScripts = /\/(?!boot)[^/]*\.js$/;

export const phone = { width: 360, height: 740 };

const serving = (dir: string) =>
  guarded.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that one needs from here.
    baseURL: async ({}, use) => {
      const server = await serveStatic(dir, base);
      await use(server.url);
      server.close();
    },
  });

export const test = serving(siteDir);

/** On the site of several providers that `buildPortal` makes. */
export const portalTest = serving(portalDir);
