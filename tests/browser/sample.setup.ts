import { cpSync, rmSync } from 'node:fs';
import { test } from '@playwright/test';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { base, siteDir } from './sample.ts';

test('the sample builds', async () => {
  const workspace = new Workspace();
  try {
    rmSync(siteDir, { recursive: true, force: true });
    cpSync(await workspace.build(sampleDir, '--base', base), siteDir, { recursive: true });
  } finally {
    workspace.remove();
  }
});
