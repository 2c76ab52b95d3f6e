import { existsSync, type Stats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { watch } from 'chokidar';
import { isCandidateFile } from '../../input/readers/index.ts';
import { isIgnoredName, isWithin } from '../../input/sources/files.ts';
import { isRepositoryFile } from '../../input/sources/repository/index.ts';
import { isDocument } from '../../input/guides/find-guides.ts';
import { isImage } from '../../input/guides/images.ts';

const isCompanion = (name: string) => isDocument(name) || isImage(name) || isRepositoryFile(name);

export interface InputWatcher {
  close(): Promise<void>;
}

/** Watches files and folders, present or not, for the changes that a build would notice. */
export async function watchInputs(
  paths: string[],
  onChange: () => void,
  onError: (error: unknown) => void,
  outDir?: string,
): Promise<InputWatcher> {
  function matters(path: string, stats?: Stats): boolean {
    if (paths.some((input) => isWithin(path, input))) return true;
    // A build in another terminal may write into a checkout that is watched.
    if (outDir && isWithin(outDir, path) && !paths.some((input) => isWithin(outDir, input)))
      return false;
    const name = basename(path);
    const isWanted = isCandidateFile(name) || (isCompanion(name) && !isIgnoredName(name));
    if (!isWanted && (isIgnoredName(name) || stats?.isFile())) return false;
    return paths.some((input) => isWithin(input, path));
  }

  // Given a path that is missing, chokidar says that it is ready before it watches anything.
  const watcher = watch([...new Set(paths.map(existingParent))], {
    ignoreInitial: true,
    ignored: (path, stats) => !matters(path, stats),
  });
  watcher.on('all', onChange).on('error', onError);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return watcher;
}

function existingParent(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? parent : existingParent(parent);
}
