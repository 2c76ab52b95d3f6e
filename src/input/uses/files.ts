import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { compareNames } from '../../model/order.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import { standardInput } from '../../values/mention.ts';
import { whyContentIsHidden } from '../readers/documents/parse.ts';
import { isIgnoredName, readText } from '../sources/files.ts';
import { problemsOf } from '../sources/refusals.ts';
import { SITE_MARKER } from '../sources/site-marker.ts';
import type { UserFile } from './user-file.ts';

/** Finds and opens the files that the user's paths lead to, each once. */
export class UserFiles {
  readonly #cwd: string;
  readonly #wanted: RegExp;
  readonly #unread: (problem: Problem) => void;
  readonly #seen = new Set<string>();

  /** In a folder, only files with `wanted` names count. */
  constructor(cwd: string, wanted: RegExp, unread: (problem: Problem) => void) {
    this.#cwd = cwd;
    this.#wanted = wanted;
    this.#unread = unread;
  }

  /** A file, a pipe, or all that a folder holds. One that is not there is bad usage. */
  named(path: string, piped: string): UserFile[] {
    if (path === standardInput) return this.#isNew(path) ? this.#checked(path, piped) : [];
    const location = resolve(this.#cwd, path);
    const found = statSync(location, { throwIfNoEntry: false });
    if (!found) {
      const hint = 'Give `--used-in` a file, a folder, or - for standard input.';
      throw new InputError({ file: path, message: 'There is no such file or folder.', hint });
    }
    if (found.isDirectory()) return this.inFolder(path, true);
    return found.isFile() ? this.#open(path) : this.#checked(path, readText(location, path));
  }

  inFolder(path: string, isDeep: boolean): UserFile[] {
    return this.#trying(path, () => {
      const location = resolve(this.#cwd, path);
      const names = readdirSync(location).sort(compareNames);
      if (names.includes(SITE_MARKER) || (isDeep && !this.#isNew(realpathSync(location))))
        return [];
      return names.flatMap((name) => {
        const inner = join(path, name);
        const entry = join(location, name);
        if (existsSync(entry) && statSync(entry).isDirectory())
          return isDeep && !isIgnoredName(name) ? this.inFolder(inner, true) : [];
        return this.#wanted.test(name) ? this.#open(inner) : [];
      });
    });
  }

  #open(path: string): UserFile[] {
    return this.#trying(path, () => {
      const location = realpathSync(resolve(this.#cwd, path));
      // A pipe that nobody writes to would be waited on for ever.
      if (!statSync(location).isFile())
        throw new InputError({ file: path, message: 'This is no regular file.' });
      return this.#isNew(location) ? this.#checked(path, readText(location, path)) : [];
    });
  }

  #checked(path: string, text: string): UserFile[] {
    const label = join(path).replaceAll(sep, '/');
    const hidden = whyContentIsHidden(text);
    if (hidden) this.#unread({ file: label, ...hidden });
    return hidden ? [] : [{ label, text: text.replace(/\r\n?/g, '\n') }];
  }

  #isNew(location: string): boolean {
    return !this.#seen.has(location) && Boolean(this.#seen.add(location));
  }

  #trying(path: string, read: () => UserFile[]): UserFile[] {
    try {
      return read();
    } catch (error) {
      for (const problem of problemsOf(error)) this.#unread({ ...problem, file: path });
      return [];
    }
  }
}
