import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './tests/support/chromium.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results/runs',
  forbidOnly: Boolean(process.env.CI),
  workers: '100%',
  reporter: 'list',
  // Only a failing test waits this long, and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { browserName: 'chromium', launchOptions: chromiumLaunchOptions() },
  projects: [
    { name: 'build', testDir: 'tests/browser', testMatch: '*.setup.ts', timeout: 300_000 },
    { name: 'sample', testDir: 'tests/browser', dependencies: ['build'] },
    { name: 'corpus', testDir: 'tests/corpus', timeout: 300_000 },
  ],
});
