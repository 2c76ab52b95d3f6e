import type { Problem } from '../../model/problem.ts';
import type { Files } from '../../document/job.ts';

/** What a process made of one portion of a unit. It is kept in the cache. */
export interface Rendering {
  files: Files;
  warnings: Problem[];
}

/** Where a process puts its results. Each task's folder is its key in the cache. */
export interface Delivery {
  workDir: string;
  siteKey?: string;
  searchKey?: string;
}

export const deliveryFile = 'delivery.json';
