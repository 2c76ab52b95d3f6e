import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

function project(name: string, timeout: number) {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      env: { ASTRO_TELEMETRY_DISABLED: '1' },
      testTimeout: timeout,
      hookTimeout: timeout,
      // No test replaces a module, and loading them anew for each file is slow.
      isolate: false,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('unit', MINUTE),
      project('site', 10 * MINUTE),
      project('package', 10 * MINUTE),
      project('corpus', 30 * MINUTE),
    ],
  },
});
