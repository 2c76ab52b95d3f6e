import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import { compareNames } from '../../../model/order.ts';
import type { Problem, Warn } from '../../../model/problem.ts';
import { configFileNames } from '../config-names.ts';
import { displayPath, isIgnoredName, isWithin, startOf } from '../files.ts';
import { liesInForeignFolder } from '../repository/foreign.ts';
import { SITE_MARKER } from '../site-marker.ts';
import { checkoutOf, gitRule, type IgnoreRule, isTracked, patternRule } from './ignore-rules.ts';

interface WalkOptions {
  /** Whether a file of this name would be read, and so is missed when it is left out. */
  isWanted: (name: string) => boolean;
  warn: Warn;
  /** How messages name a path, if not as one on this machine. */
  labelOf?: (path: string) => string;
}

/** What the folders of one source share. */
interface Walk extends WalkOptions {
  /** The source's real path. */
  root: string;
}

interface Listing {
  files: Set<string>;
  folders: Map<string, Tree>;
  ignoredFolders: string[];
}

const ignoreNothing: IgnoreRule = () => false;

/** Folders that link to each other have endless or countless paths. */
const mostNestedLinks = 3;

/**
 * A folder of a source, with only what may be read: regular files that git does not ignore, that
 * provdoc did not write, and that no link brings in from outside. Paths are relative to it.
 */
export class Tree {
  /** Absolute, and through the links that led here. */
  readonly path: string;
  readonly realPath: string;
  readonly #walk: Walk;
  readonly #isIgnored: IgnoreRule;
  readonly #above: Tree[];
  #listing?: Listing;

  private constructor(path: string, walk: Walk, isIgnored: IgnoreRule, above: Tree[] = []) {
    this.path = path;
    this.realPath = realpathSync.native(path);
    this.#walk = walk;
    this.#isIgnored = isIgnored;
    this.#above = above;
  }

  /**
   * A folder that the user names. Ignore rules that leave it without input are about the folder
   * itself, as with generated schemas, and so yield: first those above it, then its own.
   */
  static named(path: string, options: WalkOptions, hasInput: (tree: Tree) => boolean): Tree {
    const walk = { ...options, root: realpathSync.native(path) };
    const checkout = checkoutOf(walk.root);
    const git = checkout === undefined ? undefined : checkoutRule(walk.root, checkout, walk);
    if (git && checkout === walk.root) return new Tree(path, walk, git);
    return Tree.byRules(path, [git ?? [], patternRule(walk.root)].flat(), options, hasInput);
  }

  /** By the first of some rules that leaves a folder any input, or else with nothing ignored. */
  static byRules(
    path: string,
    rules: IgnoreRule[],
    options: WalkOptions,
    hasInput: (tree: Tree) => boolean,
  ): Tree {
    const walk = { ...options, root: realpathSync.native(path) };
    for (const rule of rules) {
      // Only the tree that is taken may warn.
      const held: Problem[] = [];
      const trial: Walk = { ...walk, warn: (problem) => held.push(problem) };
      const tree = new Tree(path, trial, rule);
      if (!hasInput(tree)) continue;
      trial.warn = walk.warn;
      for (const problem of held) walk.warn(problem);
      return tree;
    }
    return new Tree(path, walk, ignoreNothing);
  }

  /** What was unpacked from a tag, all of which is committed. */
  static unpacked(path: string): Tree {
    const walk = { root: realpathSync.native(path), isWanted: () => false, warn: () => undefined };
    return new Tree(path, walk, ignoreNothing);
  }

  get files(): string[] {
    return [...this.#list().files];
  }

  /** Without hidden folders and `node_modules`, which only a path leads into. */
  get folders(): Map<string, Tree> {
    return new Map([...this.#list().folders].filter(([name]) => !isIgnoredName(name)));
  }

  get ignoredFolders(): string[] {
    return this.#list().ignoredFolders;
  }

  folder(path: string): Tree | undefined {
    const names = path.split('/').filter((name) => name !== '' && name !== '.');
    return names.reduce<Tree | undefined>(
      (tree, name) => tree && tree.#list().folders.get(name),
      this,
    );
  }

  hasFolder(path: string): boolean {
    return this.folder(path) !== undefined;
  }

  hasFile(path: string): boolean {
    const folder = this.folder(posix.dirname(path));
    return folder !== undefined && folder.#list().files.has(posix.basename(path));
  }

  /** The files, hidden ones aside, in a folder and in the subfolders that `enters` accepts. */
  filesBelow(folder = '', enters: (name: string) => boolean = () => true): string[] {
    const tree = this.folder(folder);
    if (!tree) return [];
    const { files, folders } = tree;
    const names = [...files.filter((name) => !isIgnoredName(name)), ...folders.keys()];
    return names.sort(compareNames).flatMap((name) => {
      const path = posix.join(folder, name);
      if (!folders.has(name)) return [path];
      return enters(name) ? this.filesBelow(path, enters) : [];
    });
  }

  filesIn(folder: string): string[] {
    return this.filesBelow(folder, () => false);
  }

  #list(): Listing {
    if (this.#listing) return this.#listing;
    const entries = readdirSync(this.path, { withFileTypes: true });
    this.#listing = { files: new Set(), folders: new Map(), ignoredFolders: [] };
    if (entries.some(({ name }) => name === SITE_MARKER)) return this.#listing;
    for (const entry of entries.sort((left, right) => compareNames(left.name, right.name)))
      this.#add(entry, this.#listing);
    return this.#listing;
  }

  #add(entry: Dirent, listing: Listing): void {
    const { name } = entry;
    const place = join(this.realPath, name);
    if (this.#isIgnored(place, entry.isDirectory())) {
      if (!entry.isDirectory())
        return this.#leaveOut(entry, 'Git ignores this file', {
          isNote: !name.startsWith('schema.'),
        });
      listing.ignoredFolders.push(name);
      const isFolder = !isIgnoredName(name);
      return this.#leaveOut(entry, 'Git ignores this folder', { isFolder, isNote: true });
    }
    const isLink = entry.isSymbolicLink();
    if (isLink && !existsSync(place)) return this.#leaveOut(entry, 'This link leads nowhere');
    const target = isLink ? statSync(place) : entry;
    const isFolder = target.isDirectory();
    if (name === '.git' || (isFolder && isLink && isIgnoredName(name))) return;
    if (!isFolder && !target.isFile()) return this.#leaveOut(entry, 'This is no regular file');
    const realPath = isLink ? realpathSync.native(place) : place;
    const fault = isLink ? this.#faultOfLinkTo(realPath, isFolder) : undefined;
    if (fault) return this.#leaveOut(entry, `This link ${fault}`, { isFolder });
    if (!isFolder) {
      if (!isGenerated(realPath)) listing.files.add(name);
      return;
    }
    const above = [...this.#above, this];
    if (above.some((tree) => tree.realPath === realPath)) return;
    const rule = this.#ruleBelow(realPath, isLink);
    listing.folders.set(name, new Tree(join(this.path, name), this.#walk, rule, above));
  }

  /** Git's list ends at a link and at another checkout, such as a submodule. */
  #ruleBelow(folder: string, isLink: boolean): IgnoreRule {
    const isNew = existsSync(join(folder, '.git')) || (isLink && !this.#holds(folder));
    const checkout = isNew ? checkoutOf(folder) : undefined;
    return checkout ? checkoutRule(folder, checkout, this.#walk) : this.#isIgnored;
  }

  #faultOfLinkTo(target: string, isFolder: boolean): string | undefined {
    if (isFolder && this.#linksAbove() >= mostNestedLinks) return 'lies behind too many others';
    if (!this.#holds(target)) {
      // A chart often links to the CRDs of its own repository.
      const checkout = checkoutOf(this.#walk.root);
      const isCommitted = checkout && isWithin(checkout, target) && isTracked(checkout, target);
      return isCommitted ? undefined : 'leads out of the source';
    }
    const [top = this] = this.#above;
    const names = relative(this.#walk.root, target).split(sep).filter(Boolean);
    const isPrivate = names.some(
      (name, at) =>
        name === '.git' ||
        top.#isIgnored(
          join(this.#walk.root, ...names.slice(0, at + 1)),
          isFolder || at < names.length - 1,
        ),
    );
    return isPrivate ? 'leads to what git ignores' : undefined;
  }

  #linksAbove(): number {
    const parent = this.#above.at(-1);
    if (!parent) return 0;
    const isLinked = this.realPath !== join(parent.realPath, basename(this.path));
    return parent.#linksAbove() + Number(isLinked);
  }

  #holds(realPath: string): boolean {
    return isWithin(this.#walk.root, realPath);
  }

  #leaveOut({ name }: Dirent, reason: string, { isFolder = false, isNote = false } = {}): void {
    const { isWanted, warn, labelOf = displayPath } = this.#walk;
    const path = join(this.path, name);
    const route = relative((this.#above[0] ?? this).path, path).replaceAll(sep, '/');
    const isInput = isFolder || (isWanted(name) && !configFileNames.includes(name));
    if (!isInput || liesInForeignFolder(route)) return;
    const message = `${reason}, so it is left out.`;
    warn({ file: labelOf(path), message, ...(isNote && { isNote }) });
  }
}

/** Without git's word on what is tracked, all that matches a pattern is left out. */
function checkoutRule(folder: string, checkout: string, { warn }: Walk): IgnoreRule {
  const rule = gitRule(folder);
  if (rule) return rule;
  if (existsSync(join(checkout, '.gitignore'))) {
    warn({
      file: displayPath(checkout),
      message:
        'Git cannot list this checkout, so committed files that match .gitignore are left out.',
      hint: 'Make `git ls-files` work here.',
    });
  }
  return patternRule(checkout);
}

const markedFile = /\.(mdx?|json|ya?ml)$/;
const mark = /^(?:(?:---\r?\n)?(?:#|<!--) |\{\s*"\$comment": ")Generated by provdoc /;

/** Whether `generate` wrote a file. One that cannot be opened is left to its reader to report. */
function isGenerated(file: string): boolean {
  try {
    return markedFile.test(file) && mark.test(startOf(file, 128));
  } catch {
    return false;
  }
}
