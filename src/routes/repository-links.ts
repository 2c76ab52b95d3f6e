import type { Release, ReleaseFile, ReleaseOrigin } from '../model/release.ts';
import { percentDecoded } from '../model/text.ts';

/** Where a file can be read at the release's tag, and changed on the default branch. */
export interface SourceLinks {
  source?: string;
  edit?: string;
}

interface Forge {
  hosts: RegExp;
  view: (isCommit: boolean) => string;
  edit?: string;
}

const forges: Forge[] = [
  { hosts: /gitlab/, view: () => '-/blob', edit: '-/edit' },
  {
    hosts: /gitea|forgejo|^codeberg\.org$/,
    view: (isCommit) => (isCommit ? 'src/commit' : 'src/tag'),
    edit: '_edit',
  },
  { hosts: /^bitbucket\.org$/, view: () => 'src' },
  { hosts: /github|\.ghe\.com$/, view: () => 'blob', edit: 'edit' },
];

/** The addresses of a release's files. A host that is not known by its name gets none. */
export class RepositoryLinks {
  readonly #origin?: ReleaseOrigin;
  readonly #ref?: string;
  readonly #forge?: Forge;
  readonly #files: Map<string, ReleaseFile>;

  constructor({ origin, files = [] }: Pick<Release, 'origin' | 'files'>, ref = origin?.ref) {
    this.#ref = ref;
    const url = origin && URL.parse(origin.repository);
    if (origin && url && /^https?:$/.test(url.protocol)) {
      this.#origin = { ...origin, repository: url.origin + url.pathname.replace(/\/$/, '') };
      this.#forge = forges.find(({ hosts }) => hosts.test(url.hostname));
    }
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  of(path: string | undefined): SourceLinks {
    const { inRepository, editable } = this.#files.get(path ?? '') ?? {};
    return {
      source: inRepository && this.#view(inRepository),
      edit: editable && this.#address(this.#forge?.edit, this.#origin?.branch, editable),
    };
  }

  /** Where a relative link in one of the files leads in the repository. */
  follow(from: string, url: string): string | undefined {
    const { inRepository } = this.#files.get(from) ?? {};
    return inRepository && this.followFromRoot(inRepository, url);
  }

  /** The same for any file, which is named from the root of the repository. */
  followFromRoot(from: string, url: string): string | undefined {
    const target = /^[?#]/.test(url) ? from : linkedPath(from, url);
    const href = target === undefined ? undefined : this.#view(target);
    return href && href + encodeURI(percentDecoded(url.replace(/^[^#]*/, '')));
  }

  #view(path: string): string | undefined {
    const isCommit = /^[\da-f]{40,}$/.test(this.#origin?.ref ?? '');
    return this.#address(this.#forge?.view(isCommit), this.#ref, path);
  }

  #address(action: string | undefined, ref: string | undefined, path: string) {
    if (!this.#origin || !action || !ref) return undefined;
    return [this.#origin.repository, action, encodeSteps(`${ref}/${path}`)].join('/');
  }
}

export function encodeSteps(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** The path from the root that a link in the file `from` names. Nothing if it leaves the root. */
export function linkedPath(from: string, url: string): string | undefined {
  const path = percentDecoded(url.replace(/[?#].*/s, ''));
  const steps = path.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..') {
      if (steps.pop() === undefined) return undefined;
    } else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}
