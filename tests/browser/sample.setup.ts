import { cpSync, rmSync } from 'node:fs';
import { test } from '@playwright/test';
import { buildPortal } from '../support/portal.ts';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { base, portalDir, siteDir } from './sample.ts';

async function buildInto(dir: string, build: (workspace: Workspace) => Promise<string>) {
  const workspace = new Workspace();
  try {
    rmSync(dir, { recursive: true, force: true });
    cpSync(await build(workspace), dir, { recursive: true });
  } finally {
    workspace.remove();
  }
}

test('the sample builds', () =>
  buildInto(siteDir, (workspace) => workspace.build(sampleDir, '--base', base)));

test('the portal builds', () => buildInto(portalDir, (workspace) => buildPortal(workspace, base)));
