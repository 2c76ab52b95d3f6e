import { readFileSync } from 'node:fs';
import { root } from 'astro:config/server';
import { jobFile, type ReleaseTask, type RenderJob, warnBuild } from './job.ts';
import { ReleaseView } from './release-view.ts';

export function readJobFile(path: string): unknown {
  return JSON.parse(readFileSync(new URL(path, root), 'utf8'));
}

export const job = readJobFile(jobFile) as RenderJob;

const views = new Map<string, ReleaseView>();

export function viewOf(task: ReleaseTask): ReleaseView {
  const view = views.get(task.folder) ?? new ReleaseView(task, warnBuild);
  views.set(task.folder, view);
  return view;
}
