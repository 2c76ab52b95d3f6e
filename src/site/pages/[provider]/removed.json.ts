import type { APIRoute } from 'astro';
import { job } from '../../../document/current-job.ts';
import type { RemovedPages } from '../../../document/landings.ts';

export function getStaticPaths() {
  return job.removedPages.map(([provider, pages]) => ({ params: { provider }, props: { pages } }));
}

export const GET: APIRoute<{ pages: RemovedPages }> = ({ props }) => Response.json(props.pages);
