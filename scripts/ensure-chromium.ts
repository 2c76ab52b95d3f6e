// Gets the browser tests a Chromium on a machine that has none.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from '../tests/support/chromium.ts';

function run(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: 'inherit' }).status === 0;
}

function installFromPlaywright(): boolean {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return run(process.execPath, cli, 'install', '--no-shell', 'chromium');
}

function aptGet(...args: string[]): boolean {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  return process.getuid?.() === 0 ? run('env', ...command) : run('sudo', '-n', 'env', ...command);
}

function installFromDebian(): boolean {
  // One unreachable package source fails the update, yet the install may still work.
  aptGet('update');
  return aptGet('install', '--yes', '--no-install-recommends', 'chromium');
}

if (!findChromium()) {
  console.error('The browser tests need Chromium, and none was found. Installing one.');
  const installed = installFromPlaywright() || installFromDebian();
  if (!installed || !findChromium()) {
    console.error(
      'Neither Playwright nor apt-get could install Chromium.\n' +
        '  Hint: Install Chromium or Chrome, then put it on PATH or set CHROMIUM_PATH to it.',
    );
    process.exitCode = 1;
  }
}
