import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { displayPath } from '../../input/sources/files.ts';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { clearAway } from '../leftovers.ts';
import { type Difference, type Files, findDifferences, listEntries } from './differences.ts';
import { hasMark, withMark } from './page-mark.ts';

/** Site generators pass over hidden folders. */
const draftsPrefix = '.provdoc-drafts-';

const mostClashesShown = 20;

/** A folder in which generated pages lie among other people's files, which are never touched. */
export class SharedFolder {
  readonly #dir: string;
  readonly #ours: string[];
  /** By path in lower case, as macOS and Windows see it. A folder's `file` ends with a slash. */
  readonly #theirs = new Map<string, Set<string>>();

  /** Generated files whose names do not match `writtenFiles` are another format's, and stay. */
  constructor(dir: string, writtenFiles = /\.(?:mdx?|ya?ml)$/) {
    this.#dir = dir;
    const entries = listEntries(dir, (folder) => !/(?:^|\/)(?:\.|node_modules$)/.test(folder));
    if (entries.some(({ file }) => file === SITE_MARKER)) {
      throw new InputError({
        file: displayPath(dir),
        message: 'This folder holds a site or MDX pages, which the next build replaces whole.',
        hint: 'Delete it, or give --out another folder.',
      });
    }
    this.#ours = [];
    const parents = new Set(entries.map(({ file }) => path.posix.dirname(file)));
    for (const { file, kind } of entries) {
      if (kind === 'file' && writtenFiles.test(file) && hasMark(file, this.#read(file)))
        this.#ours.push(file);
      else if (kind !== 'folder') this.#addTheirs(file);
      else if (!parents.has(file)) this.#addTheirs(`${file}/`);
    }
  }

  /** The file, link or folder of someone else's that keeps `file` from being written. */
  obstacleTo(file: string): string | undefined {
    for (const step of stepsTo(file)) {
      for (const theirs of this.#theirs.get(keyOf(step)) ?? [])
        if (theirs !== step || step === file) return theirs;
    }
    return undefined;
  }

  compare(files: Files): Difference[] {
    function* marked(): Files {
      for (const [file, content] of files) yield [file, withMark(file, content)];
    }
    return findDifferences(this.#dir, this.#ours, marked()).map((difference) =>
      // A page that has lost its mark is there, but does not say what it should.
      difference.state === 'missing' && this.obstacleTo(difference.file) === difference.file
        ? { ...difference, state: 'stale' }
        : difference,
    );
  }

  /** Each page is always whole, and none changes until all the new ones are on the disk. */
  apply(differences: Difference[], warn: Warn): void {
    const changed = differences.filter((difference) => difference.state !== 'left over');
    this.#refuseClashes(changed.map(({ file }) => file));
    mkdirSync(this.#dir, { recursive: true });
    for (const { file } of differences) this.#checkWritable(file);
    for (const name of readdirSync(this.#dir).filter((name) => name.startsWith(draftsPrefix)))
      clearAway(path.join(this.#dir, name), warn);
    if (differences.length === 0) return;

    const drafts = mkdtempSync(path.join(this.#dir, draftsPrefix));
    const draftOf = (index: number) => path.join(drafts, String(index));
    try {
      for (const [index, { content }] of changed.entries()) writeFileSync(draftOf(index), content);
      // First, because a new name may be an old one in another case.
      for (const { file, state } of differences) if (state === 'left over') this.#remove(file);
      for (const [index, { file }] of changed.entries()) {
        mkdirSync(path.dirname(path.join(this.#dir, file)), { recursive: true });
        renameSync(draftOf(index), path.join(this.#dir, file));
      }
    } finally {
      rmSync(drafts, { recursive: true, force: true });
    }
  }

  #read(file: string): string {
    return readFileSync(path.join(this.#dir, file), 'utf8');
  }

  #addTheirs(file: string): void {
    for (const step of stepsTo(file))
      this.#theirs.set(keyOf(step), (this.#theirs.get(keyOf(step)) ?? new Set()).add(step));
  }

  #refuseClashes(files: string[]): void {
    const problems = new Map<string, Problem>();
    for (const file of files) {
      const obstacle = this.obstacleTo(file);
      if (obstacle === undefined || problems.has(obstacle)) continue;
      problems.set(obstacle, {
        file: displayPath(path.join(this.#dir, obstacle)),
        message: `This is in the way of the page ${file}, and provdoc did not write it here.`,
        hint: 'Move or delete it, or give --out another folder. Nothing was written.',
      });
    }
    if (problems.size > 0) throw new InputError([...problems.values()].slice(0, mostClashesShown));
  }

  #checkWritable(file: string): void {
    const folders = stepsTo(file)
      .slice(0, -1)
      .map((step) => path.join(this.#dir, step));
    accessSync(folders.findLast((folder) => existsSync(folder)) ?? this.#dir, constants.W_OK);
  }

  #remove(file: string): void {
    rmSync(path.join(this.#dir, file), { force: true });
    for (const step of stepsTo(file).slice(0, -1).reverse()) {
      const folder = path.join(this.#dir, step);
      if (readdirSync(folder).length > 0) return;
      rmdirSync(folder);
    }
  }
}

/** `a/`, `a/b/` and `a/b/c.md`. */
function stepsTo(file: string): string[] {
  return [...file.matchAll(/[^/]+\/?/g)].map((step) => file.slice(0, step.index + step[0].length));
}

function keyOf(step: string): string {
  return step.replace(/\/$/, '').toLowerCase();
}
