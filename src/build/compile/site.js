// @ts-check
// A process of its own, as Astro takes over the working directory and the environment. It compiles
// the site's layouts and components into `dist/`, below the folder that it is run in.
import { writeFileSync } from 'node:fs';
import { build } from 'astro';
import { siteConfig } from '../../../astro.config.mjs';

// Without their own, Node and the bundler would obey those of the user's project.
const ownSettings = { 'tsconfig.json': '{}', 'package.json': '{"type": "module"}' };
for (const [file, text] of Object.entries(ownSettings)) writeFileSync(file, text);

await build({ ...siteConfig(), root: process.cwd(), configFile: false, logLevel: 'error' });
