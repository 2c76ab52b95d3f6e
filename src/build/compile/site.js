// @ts-check
// A process of its own, as Astro takes over the working directory and the environment. It compiles
// the site's layouts and components into `site/`, below the folder that it is run in.
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'astro';
import { siteConfig } from '../../../astro.config.mjs';

// Without their own, Node and the bundler would obey those of the user's project.
const ownSettings = { 'tsconfig.json': '{}', 'package.json': '{"type": "module"}' };
for (const [file, text] of Object.entries(ownSettings)) writeFileSync(file, text);

const isPortable = process.argv[2] === 'portable';
await build({
  ...siteConfig({ isPortable }),
  root: process.cwd(),
  configFile: false,
  logLevel: 'error',
});

renameSync('dist/server', 'site');
for (const leftover of [...Object.keys(ownSettings), 'dist', '.astro', 'node_modules'])
  rmSync(leftover, { recursive: true, force: true });
