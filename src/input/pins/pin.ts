import type { Problem } from '../../model/problem.ts';
import { exactVersion } from '../../model/version.ts';
import { withoutCredentials } from '../sources/credentials.ts';
import type { SourceRequest } from '../sources/source.ts';

/** One place where a repository says which release of something it uses. */
export interface Pin {
  /** What is pinned, as in `module:acme/network/aws`. The same for each of its versions. */
  id: string;
  /** As written, so it may be a range. */
  version: string;
  /** From the root of the source. */
  file: string;
  line?: number;
  /** Where to get it, or why that cannot be told. */
  from: Pick<SourceRequest, 'source' | 'git' | 'open' | 'provider'> | { reason: string };
}

/** What it is, without where it comes from. */
export function nameOf({ id }: Pin): string {
  const kind = /^(terraform|module):/.exec(id)?.[0] ?? '';
  return (
    kind +
    id
      .split('/')
      .slice(kind === 'module:' ? -2 : -1)
      .join('/')
  );
}

export function notChecked({ id, version, file, line }: Pin, reason: string): Problem {
  const subject =
    id === file ? 'What this file pins' : withoutCredentials(`${id} ${version}`).trim();
  const place = line === undefined ? undefined : `line ${line}`;
  return { file, place, message: `${subject} is not checked. ${reason}` };
}

const pinned = new RegExp(String.raw`^\s*=?\s*(v?${exactVersion})\s*$`);

/** `source` is asked only for an exact version. */
export function atVersion(version: string, source: (exact: string) => string): Pin['from'] {
  const exact = pinned.exec(version)?.[1];
  return exact ? { source: source(exact) } : { reason: 'It is not pinned to one version.' };
}
