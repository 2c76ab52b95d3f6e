import type { APIRoute } from 'astro';
import { job } from '../../document/current-job.ts';
import { siteLlmsText } from '../../writers/twins/llms-text.ts';

export const GET: APIRoute = () => new Response(siteLlmsText(job.site, job));
