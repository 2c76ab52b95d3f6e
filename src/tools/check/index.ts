import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { SiteChecker } from './checker.ts';
import { listSite } from './site-files.ts';

export interface CheckResult {
  pages: number;
  /** Internal links, each counted once per page. */
  links: number;
  problems: Problem[];
}

/** Finds broken internal links, missing anchors, duplicate ids and lost borrowed content in a built site. */
export async function checkSite(
  dir: string,
  reporter: Pick<Reporter, 'progress'>,
): Promise<CheckResult> {
  const { files, pages } = await listSite(dir);
  const checker = new SiteChecker(dir, files);
  for (const [index, page] of pages.entries()) {
    await checker.addPage(page);
    reporter.progress('Checking links', { done: index + 1, total: pages.length });
  }
  return { pages: pages.length, links: checker.links, problems: await checker.problems() };
}
