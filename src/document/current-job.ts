import { readFileSync } from 'node:fs';
import type { Problem } from '../model/problem.ts';
import type { PageData } from '../writers/mdx/mdx-document.ts';
import { jobFile, type ReleaseTask, type RenderJob } from './job.ts';
import { ReleaseContext } from './release-context.ts';

/** Astro's root is the working directory of its process. */
export function readJobFile(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export const job = readJobFile(jobFile) as RenderJob;

/** By the path of the page's MDX, without its extension. */
export const pageData = new Map<string, PageData>();

/** By the folder of the task that met them. */
export const warnings = new Map<string, Problem[]>();

const views = new Map<string, ReleaseContext>();

export function viewOf(task: ReleaseTask): ReleaseContext {
  let view = views.get(task.folder);
  if (!view) {
    const found: Problem[] = [];
    warnings.set(task.folder, found);
    views.set(task.folder, (view = new ReleaseContext(task, (problem) => found.push(problem))));
  }
  return view;
}
