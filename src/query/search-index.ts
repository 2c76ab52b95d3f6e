import { ensure, lazy } from '../model/maps.ts';
import { findNamed } from '../model/names.ts';
import { indexPaths } from './index-paths.ts';
import { type Filters, kindLabels } from './entry.ts';
import { findNames } from './find-names.ts';
import { findTask, type TaskMatch } from './find-task.ts';
import { findText, type UnreadMatch } from './full-text.ts';
import {
  type Manifest,
  manifestFile,
  pieceFile,
  type Row,
  type Scan,
  scanner,
} from './name-rows.ts';
import { pagefindScriptFile, type PagefindScript, startPagefind } from './pagefind.ts';
import type { Ranked } from './rank.ts';
import { respell } from './spelling.ts';
import type { Task } from './task-words.ts';

/** Where the indexes' files come from: a site for the browser, memory for the terminal. */
export interface IndexFiles {
  /** Both take a path below the site's base. */
  read(path: string): Promise<Response>;
  importScript(path: string): Promise<unknown>;
}

/** A site's names and full text. It keeps what it has read, failures too, so open another after one. */
export class SearchIndex {
  readonly providers: Manifest['providers'];
  readonly kinds: Manifest['kinds'];
  readonly #files: IndexFiles;
  readonly #scan: Scan;
  readonly #olderScans = new Map<string, Promise<{ scan: Scan }>>();
  readonly #pagefind = lazy(async () => {
    const folder = indexPaths.fullTextIndex;
    const script = (await this.#files.importScript(folder + pagefindScriptFile)) as PagefindScript;
    return startPagefind(script, (file) => this.#files.read(folder + file));
  });

  static async open(files: IndexFiles): Promise<SearchIndex> {
    return new SearchIndex(files, await openNames(files));
  }

  private constructor(files: IndexFiles, { providers, kinds, scan }: Manifest & { scan: Scan }) {
    this.providers = providers;
    this.kinds = kinds;
    this.#files = files;
    this.#scan = scan;
  }

  /** Takes a provider or kind by its id or its label, in any case, and drops what the site lacks. */
  filtersOf({ provider = '', kind = '', release }: Filters): Filters {
    return {
      provider: findNamed(this.providers, provider, ({ id, title }) => [id, title])?.id,
      kind: findNamed(this.kinds, kind, (id) => [id, kindLabels[id]]),
      release: this.olderReleaseAt(release)?.path,
    };
  }

  /** The release that a path below the base lies in, unless that is a latest one. */
  olderReleaseAt(path = '') {
    return this.providers
      .flatMap((provider) => provider.older.map((release) => ({ ...release, provider })))
      .find((release) => path.startsWith(release.path));
  }

  async findNames(query: string, filters: Filters = {}): Promise<Ranked[]> {
    return findNames(await this.#scanWith(filters.release), query, filters, this.providers);
  }

  async findText(query: string, filters: Filters = {}): Promise<UnreadMatch[]> {
    return findText(await this.#pagefind(), query, filters);
  }

  async respell(query: string, { release }: Filters = {}): Promise<string> {
    return respell(await this.#scanWith(release), await this.#pagefind(), query);
  }

  async findTask(task: Task, filters: Filters = {}): Promise<TaskMatch[]> {
    return findTask(await this.#pagefind(), (word) => this.findNames(word, filters), task, filters);
  }

  /** An older release's names take the place of its provider's latest. */
  async #scanWith(path: string | undefined): Promise<Scan> {
    const release = this.olderReleaseAt(path);
    if (!release) return this.#scan;
    const older = await ensure(this.#olderScans, release.path, (at) => openNames(this.#files, at));
    const stays = ([, subject]: Row) =>
      subject?.provider !== release.provider.id || subject.kind === 'guide' || subject.removedIn;
    return async (...range) => {
      const [own, site] = await Promise.all([older.scan(...range), this.#scan(...range)]);
      return [...own, ...site.filter(stays)];
    };
  }
}

async function openNames(files: IndexFiles, releasePath = ''): Promise<Manifest & { scan: Scan }> {
  const unpack = async (file: string): Promise<unknown> => {
    const { body } = await files.read(releasePath + indexPaths.nameIndex + file);
    return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).json();
  };
  const manifest = (await unpack(manifestFile)) as Manifest;
  const pieces = new Map<string, Promise<unknown>>();
  const load = (piece: number) =>
    ensure(pieces, pieceFile(manifest.edition, piece), unpack) as Promise<Row[]>;
  return { ...manifest, scan: scanner(manifest.starts, load) };
}
