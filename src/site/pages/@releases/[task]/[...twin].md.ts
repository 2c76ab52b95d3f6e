import type { APIRoute } from 'astro';
import type { ReleasePage } from '../../../../routes/release-pages.ts';
import { hasTwin } from '../../../../routes/text-routes.ts';
import { job, viewOf } from '../../../../document/current-job.ts';
import { type ReleaseTask, takeShare } from '../../../../document/job.ts';
import { twinOf } from '../../../../writers/twins/twin.ts';

export function getStaticPaths() {
  return job.releases.flatMap((task) =>
    takeShare(viewOf(task).routes.pages, task.share)
      .filter(hasTwin)
      .map((page) => ({
        params: { task: task.folder, twin: `${page.path}index` },
        props: { task, page },
      })),
  );
}

export const GET: APIRoute<{ task: ReleaseTask; page: ReleasePage }> = ({ props }) =>
  new Response(twinOf(viewOf(props.task), props.page, job.site.origin));
