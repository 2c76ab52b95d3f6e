import { ensure, lazy } from '../model/maps.ts';
import { findNamed } from '../model/names.ts';
import { indexPaths } from './index-paths.ts';
import { type Filters, kindLabels } from './entry.ts';
import { findNames } from './find-names.ts';
import { findTask, type TaskMatch } from './find-task.ts';
import { findText, type UnreadMatch } from './full-text.ts';
import { type Manifest, manifestFile, type Row, type Scan, scanner } from './name-rows.ts';
import {
  pagefindScriptFile,
  type PagefindScript,
  type PagefindSearch,
  startPagefind,
} from './pagefind.ts';
import type { Ranked } from './rank.ts';
import { respell } from './spelling.ts';
import { type Task, tasksWithin } from './task-words.ts';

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

  async findText(query: string, filters: Filters): Promise<UnreadMatch[]> {
    return findText(await this.#textOf(filters.provider), query, filters);
  }

  async respell(query: string, { release }: Filters = {}): Promise<string> {
    const usesOf = async (word: string) =>
      (await (await this.#textOf())(`"${word}"`, {})).unfilteredResultCount;
    return respell(await this.#scanWith(release), usesOf, query);
  }

  async findTask(task: Task, filters: Filters): Promise<TaskMatch[]> {
    const scan = await this.#scanWith(filters.release);
    const choices = filters.provider || this.providers.length === 1 ? [] : this.providers;
    return findTask(
      { scan, textOf: (id) => this.#textOf(id) },
      task,
      tasksWithin(task.text, choices),
      filters,
    );
  }

  /** Searches the volume of the full text that has a provider, or else all of them. */
  async #textOf(provider?: string): Promise<PagefindSearch> {
    const own = this.providers.find(({ id }) => id === provider);
    const all = new Set([0, ...this.providers.map(({ volume = 0 }) => volume)]);
    return (await this.#pagefind())(own ? [own.volume ?? 0] : [...all]);
  }

  /** An older release's names take the place of its provider's latest. */
  async #scanWith(path: string | undefined): Promise<Scan> {
    const release = this.olderReleaseAt(path);
    if (!release) return this.#scan;
    const older = await ensure(this.#olderScans, release.path, (at) => openNames(this.#files, at));
    const stays = ([, subject]: Row) =>
      subject?.provider !== release.provider.id || subject.kind === 'guide' || subject.removedIn;
    // Releases share pieces, so these say nothing of where they are.
    const { path: root, version } = release;
    const placed = ([key, subject, members]: Row): Row => [
      key,
      subject && { ...subject, href: root + subject.href, version },
      members,
    ];
    return async (...range) => {
      const [own, site] = await Promise.all([older.scan(...range), this.#scan(...range)]);
      return [...own.map(placed), ...site.filter(stays)];
    };
  }
}

async function openNames(files: IndexFiles, releasePath = ''): Promise<Manifest & { scan: Scan }> {
  const readJson = async (path: string): Promise<unknown> => {
    const { body } = await files.read(path);
    return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).json();
  };
  const manifest = (await readJson(releasePath + indexPaths.nameIndex + manifestFile)) as Manifest;
  const pieces = new Map<string, Promise<unknown>>();
  const load = (file: string) => ensure(pieces, indexPaths.nameIndex + file, readJson);
  return { ...manifest, scan: scanner(manifest, load) };
}
