// What Astro compiles the site to. The build asks it for one page after another.
import { createApp } from 'astro/app/entrypoint';

const app = createApp({ streaming: false });
const request = new Request('http://provdoc.invalid/');
const routeData = app.match(request);

export async function renderPage(locals: App.Locals): Promise<ArrayBuffer> {
  const response = await app.render(request, { routeData, locals });
  // Astro's getters hold this object until the next full collection, and with it the whole page.
  for (const name of Object.keys(locals)) Reflect.deleteProperty(locals, name);
  if (!response.ok) throw new Error(`Astro answered with status ${response.status}.`);
  return response.arrayBuffer();
}
