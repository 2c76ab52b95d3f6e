import { type ListenAddress, startServer } from '../tools/serve/server.ts';
import { builtSite } from '../tools/built-site.ts';
import { displayPath } from '../input/sources/files.ts';
import { siteFolder } from './site-folder.ts';
import { printResult } from './terminal.ts';

export async function preview(dir: string | undefined, address: ListenAddress): Promise<void> {
  const folder = siteFolder(dir);
  const { url } = await startServer(() => builtSite(folder), {
    ...address,
    onError: console.error,
  });
  printResult(`Serving ${displayPath(folder)} at ${url}`, 'Press Ctrl-C to stop.');
}
