import { readFileSync } from 'node:fs';
import type { Problem } from '../diagnostics/problem.ts';
import type { PageData } from '../mdx/mdx-document.ts';
import { jobFile, type ReleaseTask, type RenderJob } from './job.ts';
import { ReleaseView } from './release-view.ts';

/** Astro's root is the working directory of its process. */
export function readJobFile(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export const job = readJobFile(jobFile) as RenderJob;

/** By the path of the page's MDX, without its extension. */
export const pageData = new Map<string, PageData>();

/** By the folder of the task that met them. */
export const warnings = new Map<string, Problem[]>();

const views = new Map<string, ReleaseView>();

export function viewOf(task: ReleaseTask): ReleaseView {
  let view = views.get(task.folder);
  if (!view) {
    const found: Problem[] = [];
    warnings.set(task.folder, found);
    views.set(task.folder, (view = new ReleaseView(task, (problem) => found.push(problem))));
  }
  return view;
}
