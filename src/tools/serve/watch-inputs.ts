import { existsSync, type Stats } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isMarkdown } from '../../input/file-names.ts';
import { isCandidateFile } from '../../input/readers/index.ts';
import { isIgnoredName, isWithin } from '../../input/sources/files.ts';
import { isRepositoryFile } from '../../input/sources/repository/index.ts';
import { isImage } from '../../input/guides/images.ts';

const isCompanion = (name: string) => isMarkdown(name) || isImage(name) || isRepositoryFile(name);

/** Watches files and folders, present or not, for the changes that a build would notice. */
export class InputWatcher {
  readonly #onChange: () => void;
  readonly #onError: (error: unknown) => void;
  #current?: { key: string; watcher: FSWatcher };

  constructor(onChange: () => void, onError: (error: unknown) => void) {
    this.#onChange = onChange;
    this.#onError = onError;
  }

  /**
   * Within `refs`, which are git's, a file of any name matters. Starting takes long in a large
   * checkout, so the same paths keep their watcher.
   */
  async watch(inputs: string[], outDir: string, refs: string[] = []): Promise<void> {
    const paths = [...inputs, ...refs];
    // Given a path that is missing, chokidar says that it is ready before it watches anything.
    const parents = [...new Set(paths.map(existingParent))];
    const key = JSON.stringify([paths, parents, outDir]);
    if (this.#current?.key === key) return;
    const ignored = (path: string, stats?: Stats) =>
      !refs.some((ref) => isWithin(ref, path) || isWithin(path, ref)) &&
      (path.split(sep).includes('.git') || !matters(inputs, outDir, path, stats));
    const watcher = watch(parents, { ignoreInitial: true, ignored });
    watcher.on('all', this.#onChange).on('error', this.#onError);
    await new Promise<void>((resolve) => watcher.once('ready', resolve));
    await this.close();
    this.#current = { key, watcher };
  }

  async close(): Promise<void> {
    await this.#current?.watcher.close();
  }
}

function matters(paths: string[], outDir: string, path: string, stats?: Stats): boolean {
  if (paths.some((input) => isWithin(path, input))) return true;
  // A build in another terminal may write into a checkout that is watched.
  if (isWithin(outDir, path) && !paths.some((input) => isWithin(outDir, input))) return false;
  const name = basename(path);
  const isWanted =
    name === '.gitignore' || isCandidateFile(name) || (isCompanion(name) && !isIgnoredName(name));
  if (!isWanted && (isIgnoredName(name) || stats?.isFile())) return false;
  return paths.some((input) => isWithin(input, path));
}

function existingParent(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? parent : existingParent(parent);
}
