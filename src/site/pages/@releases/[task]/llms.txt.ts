import type { APIRoute } from 'astro';
import { job, viewOf } from '../../../../document/current-job.ts';
import type { ReleaseTask } from '../../../../document/job.ts';
import { releaseLlmsText } from '../../../../writers/twins/llms-text.ts';

export function getStaticPaths() {
  return job.releases
    .filter((task) => task.share.index === 0)
    .map((task) => ({ params: { task: task.folder }, props: { task } }));
}

export const GET: APIRoute<{ task: ReleaseTask }> = ({ props }) =>
  new Response(releaseLlmsText(viewOf(props.task), job.site.origin));
