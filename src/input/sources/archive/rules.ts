import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { ArchiveEntry, Visitor } from './entries.ts';
import { decodeText, firstBytes } from '../files.ts';
import { ignoreFiles, type IgnoreRule, patternRule } from '../tree/ignore-rules.ts';

/** What npm, and Python's wheels and source distributions, put at the top. */
const packageFile = /^(?:package\/package\.json|[^/]+\.dist-info\/METADATA|[^/]+\/PKG-INFO)$/;
/** The comment that `git archive` leaves. */
const commitId = /^[\da-f]{40,64}$/;

/**
 * What git would ignore in an archive of a working folder. The files of a commit or of a package are
 * chosen already, and a `.gitignore` among them may well name some.
 */
export class ArchiveRules {
  readonly #root: string;
  readonly #texts = new Map<string, string>();
  #isChosen: boolean;

  /** `root` is where the archive is unpacked to. */
  constructor(file: string, root: string) {
    this.#root = realpathSync.native(root);
    // `helm package` signs the header of its gzip stream.
    this.#isChosen = firstBytes(file, 64).includes('=Helm\0');
  }

  /** Is shown each entry, and takes the ignore files. */
  visit(place: string, { kind, comment = '' }: ArchiveEntry): ReturnType<Visitor> {
    this.#isChosen ||= commitId.test(comment) || packageFile.test(place);
    if (kind !== 'file' || !ignoreFiles.some((name) => `/${place}`.endsWith(`/${name}`)))
      return undefined;
    return (content) => this.#texts.set(join(this.#root, place), decodeText(content));
  }

  get rules(): IgnoreRule[] {
    if (this.#isChosen || this.#texts.size === 0) return [];
    return [patternRule(this.#root, (path) => this.#texts.get(path))];
  }
}
