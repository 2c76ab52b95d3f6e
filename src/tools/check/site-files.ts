import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { isWithin } from '../../input/sources/files.ts';
import { InputError } from '../../model/problem.ts';

const hint = 'Run `provdoc build` first, or name the folder that it wrote.';

/** Paths from the root of the site. Looking one up here is case-sensitive on any file system. */
export async function listSite(dir: string): Promise<{ files: Set<string>; pages: string[] }> {
  const files = new Set<string>();

  /** Links that the user added are followed, as a host does, but not round in a circle. */
  async function addFolder(prefix: string, ancestors: string[] = []): Promise<void> {
    const folder = await realpath(path.join(dir, prefix));
    if (ancestors.some((ancestor) => isWithin(folder, ancestor))) return;
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (entry.name === '.git') continue;
      const target = entry.isSymbolicLink()
        ? await stat(path.join(folder, entry.name)).catch(() => undefined)
        : entry;
      if (target?.isDirectory()) await addFolder(`${prefix}${entry.name}/`, [...ancestors, folder]);
      else if (target?.isFile()) files.add(prefix + entry.name);
    }
  }

  try {
    await addFolder('');
  } catch (cause) {
    const { code, message: reason } = cause as NodeJS.ErrnoException;
    const missing = code === 'ENOENT' || code === 'ENOTDIR';
    const message = missing ? 'There is no such folder.' : `The folder cannot be read: ${reason}`;
    throw new InputError({ file: dir, message, hint }, { cause });
  }

  const pages = [...files].filter((file) => file.endsWith('.html')).sort();
  if (pages.length === 0) {
    throw new InputError({ file: dir, message: 'The folder holds no HTML page.', hint });
  }
  return { files, pages };
}
