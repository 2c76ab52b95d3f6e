import type { APIRoute } from 'astro';
import { job, viewOf } from '../../../../document/current-job.ts';
import type { ReleaseTask } from '../../../../document/job.ts';
import { navigationOf } from '../../../../writers/listings/navigation.ts';

export function getStaticPaths() {
  return job.releases
    .filter((task) => task.share.index === 0)
    .map((task) => ({ params: { task: task.folder }, props: { task } }));
}

export const GET: APIRoute<{ task: ReleaseTask }> = ({ props }) =>
  Response.json(navigationOf(viewOf(props.task)));
