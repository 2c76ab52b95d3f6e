import { basename } from 'node:path';
import { watch } from 'chokidar';
import { isCandidateFile } from '../readers/index.ts';
import { isWithin } from '../sources/files.ts';
import { isIgnoredName } from '../sources/folder.ts';

export interface InputWatcher {
  close(): Promise<void>;
}

/** Watches files and folders, present or not, for the changes that a build would notice. */
export async function watchInputs(
  paths: string[],
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<InputWatcher> {
  const leadsToInput = (path: string) => paths.some((input) => isWithin(path, input));
  const watcher = watch(paths, {
    ignoreInitial: true,
    ignored: (path, stats) =>
      !leadsToInput(path) &&
      (isIgnoredName(basename(path)) || (!!stats?.isFile() && !isCandidateFile(basename(path)))),
  });
  watcher.on('all', onChange).on('error', onError);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return watcher;
}
