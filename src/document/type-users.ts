import type { NamedType } from '../model/types.ts';
import type { TypeUse } from '../routes/type-usage.ts';
import type { ReleaseContext, Spelled } from './release-context.ts';

/** Links to what mentions a type. An input, its output and its filter are one link. */
export function usersOf(view: ReleaseContext, type: NamedType): { href: string; label: Spelled }[] {
  const links = new Map<string, Spelled>();
  const seen = new Map<TypeUse['user'], Set<string | undefined>>();
  for (const use of view.routes.typeUses.get(type) ?? []) {
    const names = seen.get(use.user) ?? new Set();
    if (names.has(use.property?.name)) continue;
    seen.set(use.user, names.add(use.property?.name));
    const href = view.routes.href(use.user === 'configuration' ? '' : use.user, use.property);
    links.set(href, labelOf(view, use));
  }
  return [...links].map(([href, label]) => ({ href, label }));
}

function labelOf(view: ReleaseContext, { user: owner, property }: TypeUse): Spelled {
  return view.spell((spelling) => {
    const side =
      typeof owner === 'object' && owner.kind === 'object' ? view.sidesOf(owner)[0] : 'input';
    const name =
      owner === 'configuration'
        ? 'config'
        : owner.kind === 'object'
          ? spelling.typeName(owner, side)
          : spelling.symbolName(owner);
    return property ? `${name}.${spelling.propertyName(property, { owner, side })}` : name;
  });
}
