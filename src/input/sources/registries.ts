import { withoutCredentials } from './credentials.ts';

/** Where a project gets a package from. Without one, the user's own npm or pip decides. */
export interface Registry {
  /** It may hold credentials. Missing for the registry that the user's own program is set to. */
  url?: string;
  /** The address is that of the package's own file, or of a page or folder that lists files. */
  holds?: 'package' | 'files';
  /** The npm scope that it is set for. */
  scope?: string;
  token?: string;
}

/** What tells registries apart in the cache, which outlives a token. */
export function registryKey(addresses: (string | undefined)[]): string[] {
  return addresses.map((address = '') => withoutCredentials(address).replace(/\/+$/, ''));
}
