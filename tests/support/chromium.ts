import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

/** Without these, Chromium calls home at every start, which is slow on a closed network. */
const QUIET_NETWORK = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/**
 * Every window would load the address bar's two pop-up pages, in processes of their own. This list
 * replaces Playwright's, so it repeats what tests need of that.
 */
const FEWER_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own if installed. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
    return chosen;
  }
  const folders = PATH.split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((dir) => path.join(dir, command)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

export function chromiumLaunchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [...QUIET_NETWORK, `--disable-features=${FEWER_FEATURES.join()}`],
  };
}
