import type { APIRoute } from 'astro';
import { job } from '../../document/current-job.ts';
import { indexedHrefs, sitemapsOf } from '../../writers/listings/sitemap.ts';

export function getStaticPaths() {
  const { origin, base } = job.site;
  const sitemaps = origin ? [...sitemapsOf(origin, base, indexedHrefs(base, job))] : [];
  return sitemaps.map(([sitemap, xml]) => ({ params: { sitemap }, props: { xml } }));
}

export const GET: APIRoute<{ xml: string }> = ({ props }) => new Response(props.xml);
