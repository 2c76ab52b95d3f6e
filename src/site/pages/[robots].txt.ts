import type { APIRoute } from 'astro';
import { sitePaths } from '../../routes/site-routes.ts';
import { job } from '../../document/current-job.ts';

const { base, origin } = job.site;

/** Crawlers look for it at the top of a host only. */
export function getStaticPaths() {
  return base === '/' ? [{ params: { robots: 'robots' } }] : [];
}

export const GET: APIRoute = () =>
  new Response(
    `User-agent: *\nAllow: /\n${origin ? `Sitemap: ${origin}${base}${sitePaths.sitemap}\n` : ''}`,
  );
