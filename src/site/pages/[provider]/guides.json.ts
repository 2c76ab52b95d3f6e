import type { APIRoute } from 'astro';
import { job } from '../../../document/current-job.ts';
import { type GuideList, guidesBeside } from '../../../writers/listings/navigation.ts';

export function getStaticPaths() {
  return job.providers.map(({ segment }) => ({ params: { provider: segment } }));
}

export const GET: APIRoute = ({ params }) =>
  Response.json(
    guidesBeside(job.guides, params.provider).map(({ title, href }) => ({
      title,
      href,
    })) satisfies GuideList,
  );
