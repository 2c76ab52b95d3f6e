// The entry of a child process: renders one job in its working directory, which is Astro's root.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'astro';
import config from '../../../astro.config.mjs';
import { writePages } from '../../mdx/write-pages.ts';
import { jobFile, type RenderJob, takeShare, warnBuild } from '../../views/job.ts';
import { ReleaseView } from '../../views/release-view.ts';

const root = process.cwd();
const job = JSON.parse(readFileSync(jobFile, 'utf8')) as RenderJob;

// A build that was killed leaves no worker behind.
process.on('disconnect', () => process.exit(1));

for (const task of job.releases) {
  const view = new ReleaseView(task, warnBuild);
  writePages(view, takeShare(view.routes.pages, task.share), join(root, 'mdx', task.folder));
}
await build({ ...config, root, configFile: false, logLevel: 'error' });
process.channel?.unref();
