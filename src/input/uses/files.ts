import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { compareNames } from '../../model/order.ts';
import { InputError } from '../../model/problem.ts';
import { withLf } from '../../model/text.ts';
import { standardInput } from '../../values/mention.ts';
import { whyContentIsHidden } from '../readers/documents/parse.ts';
import { isWithin, readText, startOf } from '../sources/files.ts';
import { isSystemError, problemsOf } from '../sources/refusals.ts';
import { SITE_MARKER } from '../sources/site-marker.ts';
import type { Finds, UserFile } from './user-file.ts';

/** Folders that tools fill. Installed Terraform modules are reached through their calls. */
const toolFolders =
  /^(?:\.(?:git|hg|svn|jj|terraform|terragrunt-cache|provdoc)|node_modules|__MACOSX|__pycache__)$/;
/** Files that mark a folder as a built site or a Python environment. */
const toolMarkers = [SITE_MARKER, 'pyvenv.cfg'];
/** What macOS, editors and merges leave beside a file. */
const leftovers = /^\.[_#]|^#.*#$|~$|\.(?:bak|backup|orig|rej|sw[op])$/i;
/** Prose, and records of what is installed or was done. They name things and declare none. */
const records =
  /\.(?:mdx?|markdown|rst|adoc|txt|html?|svg|log|lock|sum|mod|tfstate)$|^(?:package|pnpm)-lock\.|\.lock\.(?:hcl|json)$|^(?:package\.json|(?:README|CHANGELOG|LICENSE|NOTICE|CODEOWNERS)|\.\w+ignore)$/i;

interface Options {
  cwd?: string;
  /** In a folder, only files with these names are opened for a reader. */
  wanted: RegExp;
  exclude: string[];
  finds: Finds;
}

/** Finds and opens the files that the user's paths lead to, each once. */
export class UserFiles {
  readonly #base?: string;
  readonly #wanted: RegExp;
  readonly #excluded: Ignore;
  readonly #finds: Finds;
  readonly #seen = new Set<string>();
  readonly #opened = new Map<string, UserFile | undefined>();
  readonly #inFolders = new Set<string>();
  readonly #others: string[] = [];
  /** Files with wanted names, and folders met again, which may have some. */
  #matches = 0;
  /** The named folders that have no file with a wanted name. */
  readonly emptyFolders: string[] = [];
  /** How many files have been opened for a reader. */
  count = 0;

  constructor({ cwd, wanted, exclude, finds }: Options) {
    this.#base = cwd;
    this.#wanted = wanted;
    this.#excluded = ignore({ ignorecase: false }).add(exclude.map((it) => posix.normalize(it)));
    this.#finds = finds;
  }

  /** Every way to the disk starts here. */
  get #cwd(): string {
    if (this.#base !== undefined) return this.#base;
    throw new InputError({ message: 'Only the given text is read.' });
  }

  /** A file, a pipe, or all that a folder holds. One that is not there is bad usage. */
  named(path: string, piped: string): UserFile[] {
    if (path === standardInput) return this.#isNew(path) ? this.#checked(path, piped) : [];
    const location = resolve(this.#cwd, path);
    const found = statSync(location, { throwIfNoEntry: false });
    if (!found) {
      const hint = 'Name a file, a folder, or - for standard input.';
      throw new InputError({ file: path, message: 'There is no such file or folder.', hint });
    }
    if (found.isDirectory()) return this.#namedFolder(path);
    return found.isFile() ? this.#open(path) : this.#checked(path, readText(location, path));
  }

  /** Whether the user gave the file itself, and not a folder that holds it. */
  isNamed(file: UserFile): boolean {
    return !this.#inFolders.has(file.label);
  }

  /** A tool's record, which is no file of the user's. */
  ifThere(path: string): UserFile | undefined {
    if (this.#base === undefined || !existsSync(resolve(this.#base, path))) return undefined;
    const read = () => [{ label: labelOf(path), text: readText(resolve(this.#cwd, path), path) }];
    return this.#trying(path, read)[0];
  }

  #namedFolder(path: string): UserFile[] {
    const before = this.#matches;
    const files = this.inFolder(path, true);
    for (const file of files) this.#inFolders.add(file.label);
    if (this.#matches === before) this.emptyFolders.push(path);
    return files;
  }

  /** `root` is the folder that the user named. */
  inFolder(path: string, isDeep: boolean, root = path): UserFile[] {
    return this.#trying(path, () => {
      const location = realpathSync(resolve(this.#cwd, path));
      const entries = readdirSync(location, { withFileTypes: true });
      if (entries.some(({ name }) => toolMarkers.includes(name))) return [];
      if (isDeep && !this.#isNew(location)) {
        this.#matches++;
        return [];
      }
      entries.sort((a, b) => compareNames(a.name, b.name));
      return entries.flatMap((entry) => {
        const { name } = entry;
        const inner = join(path, name);
        const target = entry.isSymbolicLink() ? targetOf(location, name) : entry;
        if (target === 'loop' || leftovers.test(name)) return [];
        const isFolder = target?.isDirectory() ?? false;
        if (this.#isExcluded(inner, root, isFolder)) return [];
        if (isFolder)
          return isDeep && !toolFolders.test(name) ? this.inFolder(inner, true, root) : [];
        if (records.test(name)) return [];
        if (this.#wanted.test(name)) return this.#open(inner);
        // JSON that no reader wants is data, such as a schema or a plan.
        if (isDeep && target?.isFile() && !name.endsWith('.json')) this.#others.push(inner);
        return [];
      });
    });
  }

  /** A file that another lists, opened before or not. A folder stands for the first of `names` in it. */
  listed(path: string, names: string[]): UserFile | undefined {
    const at = (it: string) => resolve(this.#cwd, it);
    return this.#trying(path, () => {
      if (!existsSync(at(path))) return [];
      const isFolder = statSync(at(path)).isDirectory();
      if (this.#isExcluded(path, '.', isFolder)) return [{ label: labelOf(path), text: '' }];
      const file = isFolder
        ? names.map((it) => join(path, it)).find((it) => existsSync(at(it)))
        : path;
      if (!file) return [];
      const known = this.#opened.get(realpathSync(at(file)));
      return known ? [known] : this.#open(file);
    })[0];
  }

  /** The text files of the folders so far that no reader has opened. */
  *others(): Generator<UserFile> {
    for (const path of this.#others) {
      yield* this.#trying(path, () => {
        const location = realpathSync(resolve(this.#cwd, path));
        if (!this.#isNew(location) || startOf(location, 1024).includes('\0')) return [];
        return [{ label: labelOf(path), text: readText(location, path) }];
      });
    }
  }

  /** A pattern may start from the working directory or from the named folder. */
  #isExcluded(path: string, root: string, isFolder: boolean): boolean {
    return [this.#cwd, resolve(this.#cwd, root)].some((base) => {
      const route = labelOf(relative(base, resolve(this.#cwd, path)));
      return ignore.isPathValid(route) && this.#excluded.ignores(isFolder ? `${route}/` : route);
    });
  }

  #open(path: string): UserFile[] {
    this.#matches++;
    return this.#trying(path, () => {
      const location = realpathSync(resolve(this.#cwd, path));
      // A pipe that nobody writes to would be waited on for ever.
      if (!statSync(location).isFile())
        throw new InputError({ file: path, message: 'This is no regular file.' });
      if (!this.#isNew(location)) return [];
      const files = this.#checked(path, readText(location, path));
      this.#opened.set(location, files[0]);
      return files;
    });
  }

  #checked(path: string, text: string): UserFile[] {
    const label = labelOf(path);
    const hidden = whyContentIsHidden(text);
    if (!hidden) this.count++;
    else if (!text.includes('\0')) this.#finds.unread({ file: label, ...hidden });
    else
      this.#finds.unreadable(
        { label, text: text.replaceAll('\0', '') },
        { file: label, ...hidden },
      );
    return hidden ? [] : [{ label, text: withLf(text) }];
  }

  #isNew(location: string): boolean {
    return !this.#seen.has(location) && Boolean(this.#seen.add(location));
  }

  #trying(path: string, read: () => UserFile[]): UserFile[] {
    try {
      return read();
    } catch (error) {
      for (const problem of problemsOf(error)) this.#finds.unread({ ...problem, file: path });
      return [];
    }
  }
}

function labelOf(path: string): string {
  return join(path).replaceAll(sep, '/');
}

/** What a link leads to, if anything. One to itself, or to a folder above it, is a loop. */
function targetOf(folder: string, name: string) {
  try {
    const target = realpathSync(join(folder, name));
    return isWithin(target, folder) ? 'loop' : statSync(target);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return error.code === 'ELOOP' ? 'loop' : undefined;
  }
}
