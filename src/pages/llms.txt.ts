import type { APIRoute } from 'astro';
import { job } from '../views/current-job.ts';
import { siteLlmsText } from '../views/twins/llms-text.ts';

export const GET: APIRoute = () => new Response(siteLlmsText(job.site, job));
