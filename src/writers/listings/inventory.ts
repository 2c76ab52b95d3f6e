import type { ReleaseContext } from '../../document/release-context.ts';
import { isAnonymous } from '../../model/lookup.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';

/** The content of a release's `inventory.json`. Other tools read it: see docs/site.md. */
export function inventoryOf({ release, routes, info }: ReleaseContext, origin = '') {
  const entry = (member: ApiSymbol | NamedType) => ({
    kind: member.kind,
    token: member.token,
    name: member.name,
    module: member.module,
    url: origin + routes.href(member),
  });
  return {
    formatVersion: 1,
    provider: release.name,
    version: info.version,
    symbols: release.symbols.map(entry),
    types: release.types.filter((type) => !isAnonymous(type)).map(entry),
  };
}
