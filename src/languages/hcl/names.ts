import type { Release } from '../../model/release.ts';

/** What a configuration calls the provider. The release's own name may carry a namespace. */
export function localName({ name, terraform }: Release): string {
  return terraform?.source?.split('/').at(-1) ?? name;
}
