import { indexOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { TypeRef } from '../../model/types.ts';

/** What a resource's static `get` takes. Providers and components have none. */
export function lookupOf(release: Release, type: TypeRef): { takesState: boolean } | undefined {
  if (type.kind === 'resource') {
    const resource = indexOf(release).resources.get(type.token);
    return resource?.kind === 'resource' ? { takesState: !!resource.state?.length } : undefined;
  }
  if (type.kind !== 'external' || type.token.startsWith('pulumi:providers:')) return undefined;
  // Bridged providers, whose modules end in the resource's name, are those that declare state.
  const [, module = '', name = ''] = type.token.toLowerCase().split(':');
  return { takesState: module.endsWith(`/${name}`) };
}
