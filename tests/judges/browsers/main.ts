// npm run verify:browsers -- [--quick]. A reader's main paths in Firefox and WebKit, behind nginx.
import { parseArgs } from 'node:util';
import { buildPortal } from '../../support/portal.ts';
import { Workspace } from '../../support/provdoc.ts';
import { paths, Reader } from './paths.ts';
import { browsers, startNginx } from './programs.ts';

const base = '/team/docs/';
const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
const workspace = new Workspace();
const running = new AbortController();
try {
  await buildPortal(workspace, base);
  const url = await startNginx(workspace.dir, base, running.signal);
  for (const [browser, open] of Object.entries(browsers)) {
    const driver = await open(running.signal);
    try {
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      for (const [name, follow] of Object.entries(paths).slice(0, quick ? 2 : undefined)) {
        const fault = await follow(new Reader(driver, url)).catch(String);
        console.log(`${browser}: ${name}: ${fault ?? 'ok'}`);
        if (fault) process.exitCode = 1;
      }
    } finally {
      await driver.quit();
    }
  }
} finally {
  running.abort();
  workspace.remove();
}
