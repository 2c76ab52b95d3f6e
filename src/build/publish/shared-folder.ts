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
import { ensure } from '../../model/maps.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { isImagePath, topNameOf } from '../../writers/markdown/paths.ts';
import { clearAway } from '../folders.ts';
import {
  type Difference,
  type Files,
  findDifferences,
  listEntries,
  startIfAllowed,
  stepsTo,
  withoutCrlf,
} from './differences.ts';
import { isInUse, ownerTag } from './owner.ts';
import {
  hasMark,
  type Identity,
  identityIn,
  providerIn,
  withMark,
  withoutNotes,
} from './page-mark.ts';
import { type Identities, linksTo, providerList, refuseNamesakes } from './providers.ts';

/** Site generators pass over hidden folders. */
const draftsPrefix = '.provdoc-drafts-';

const mostClashesShown = 20;

/** A folder in which generated pages lie among other people's files, which are never touched. */
export class SharedFolder {
  readonly #dir: string;
  /** The generated files, each with its provider. */
  readonly #ours = new Map<string, string>();
  readonly #identities = new Map<string, Identity>();
  /** By path in lower case, as macOS and Windows see it. A folder's `file` ends with a slash. */
  readonly #theirs = new Map<string, Set<string>>();

  /** Generated files whose names do not match `writtenFiles` are another format's, and stay. */
  constructor(dir: string, writtenFiles = /\.(?:mdx?|ya?ml)$|\/images\/provdoc-/) {
    this.#dir = dir;
    const entries = listEntries(dir, (folder) => !/(?:^|\/)(?:\.|node_modules$)/.test(folder));
    if (entries.some(({ file }) => file === SITE_MARKER)) {
      throw new InputError({
        file: displayPath(dir),
        message: 'This folder holds a site or MDX pages, which cannot share it with these pages.',
        hint: 'Delete it, or give --out another folder.',
      });
    }
    const parents = new Set(entries.map(({ file }) => path.posix.dirname(file)));
    for (const { file, kind } of entries) {
      const mayBeOurs = kind === 'file' && writtenFiles.test(file);
      const text = mayBeOurs ? startIfAllowed(path.join(dir, file)) : '';
      if (mayBeOurs && (isImagePath(file) || hasMark(file, text))) this.#addOurs(file, text);
      else if (kind !== 'folder') this.#addTheirs(file);
      else if (!parents.has(file)) this.#addTheirs(`${file}/`);
    }
  }

  /** The file, link or folder of someone else's that keeps `file` from being written. */
  obstacleTo(file: string): string | undefined {
    for (const step of stepsTo(file)) {
      for (const theirs of this.#theirs.get(folded(step)) ?? [])
        if (theirs !== step || step === file) return theirs;
    }
    return undefined;
  }

  /** `others` are the providers whose files lie here too, and stay as they are. */
  compare(
    files: Files,
    { check = false, identities = new Map() }: { check?: boolean; identities?: Identities } = {},
  ): { differences: Difference[]; others: string[] } {
    refuseNamesakes(this.#dir, this.#identities, identities);
    const names = new Set<string>();
    function* marked(): Files {
      for (const [file, content, provider] of files) {
        const name = provider ?? topNameOf(file);
        names.add(topNameOf(file)).add(name);
        if (typeof content !== 'string') yield [file, content];
        else yield [file, withMark(file, content, provider, identities.get(name))];
      }
    }
    const found = findDifferences(this.#dir, [...this.#ours.keys()], marked());
    const providerOf = (file: string) => this.#ours.get(file) ?? topNameOf(file);
    const others = [...new Set(found.map(({ file }) => providerOf(file)))].filter(
      (name) => name !== providerList && !names.has(name),
    );
    const otherOwnerOf = (file: string) =>
      others.find((name) =>
        providerOf(file) === providerList
          ? linksTo(this.#read(file), name)
          : providerOf(file) === name,
      );

    const differences = found.flatMap((difference): Difference | [] => {
      const { file, state } = difference;
      // A page that has lost its mark is there, but does not say what it should.
      if (state === 'missing')
        return this.obstacleTo(file) === file ? { ...difference, state: 'stale' } : difference;
      const other = otherOwnerOf(file);
      if (state === 'left over') return other === undefined ? difference : [];
      if (this.#saysTheSame(file, difference.content)) return check || other ? [] : difference;
      if (other === undefined || check) return difference;
      throw new InputError({
        file: displayPath(path.join(this.#dir, file)),
        message: `This was written for ${other}, which this run does not have, and would be overwritten.`,
        hint: `Name all the providers in one run, give --out another folder, or delete the files of ${other}. Nothing was written.`,
      });
    });
    return { differences, others };
  }

  /** Each page is always whole, and none changes until all the new ones are on the disk. */
  apply(differences: Difference[], warn: Warn): void {
    const changed = differences.filter((difference) => difference.state !== 'left over');
    this.#refuseClashes(changed.map(({ file }) => file));
    mkdirSync(this.#dir, { recursive: true });
    for (const { file } of differences) this.#checkWritable(file);
    // Another process may be writing the pages of another provider.
    for (const name of readdirSync(this.#dir).filter((name) => name.startsWith(draftsPrefix)))
      if (name.includes(ownerTag) || !isInUse(path.join(this.#dir, name)))
        clearAway(path.join(this.#dir, name), warn);
    if (differences.length === 0) return;

    const drafts = mkdtempSync(path.join(this.#dir, draftsPrefix + ownerTag));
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

  #saysTheSame(file: string, content: string | Uint8Array): boolean {
    if (typeof content !== 'string') return false;
    return withoutNotes(withoutCrlf(this.#read(file))) === withoutNotes(withoutCrlf(content));
  }

  #addOurs(file: string, text: string): void {
    const [name, identity] = [providerIn(text) ?? topNameOf(file), identityIn(text)];
    this.#ours.set(file, name);
    if (identity) this.#identities.set(name, identity);
  }

  #addTheirs(file: string): void {
    for (const step of stepsTo(file)) ensure(this.#theirs, folded(step), () => new Set()).add(step);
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

function folded(step: string): string {
  return step.replace(/\/$/, '').toLowerCase();
}
