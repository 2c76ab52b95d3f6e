import type { APIRoute } from 'astro';
import { job, viewOf } from '../../../views/current-job.ts';
import type { ReleaseTask } from '../../../views/job.ts';
import { releaseLlmsText } from '../../../views/twins/llms-text.ts';

export function getStaticPaths() {
  return job.releases
    .filter((task) => task.share.index === 0)
    .map((task) => ({ params: { task: task.folder }, props: { task } }));
}

export const GET: APIRoute<{ task: ReleaseTask }> = ({ props }) =>
  new Response(releaseLlmsText(viewOf(props.task), job.site.origin));
