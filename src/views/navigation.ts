import type { LanguageId } from '../model/language.ts';
import { groupByKind } from './page-titles.ts';
import type { ReleaseView } from './release-view.ts';

/** The sidebar of a release. Paths are relative to the release. */
export type Navigation = NavigationModule[];

export interface NavigationModule {
  name: string;
  path: string;
  groups: { label: string; entries: NavigationEntry[] }[];
}

export interface NavigationEntry {
  name: string;
  path: string;
  /** Only the languages that write the name differently. */
  spellings?: Partial<Record<LanguageId, string>>;
  deprecated?: true;
}

export function navigationOf(view: ReleaseView): Navigation {
  const { routes } = view;
  return routes.modules().map((module) => ({
    name: module.module,
    path: module.path,
    groups: groupByKind(module.symbols).map(({ plural, symbols }) => ({
      label: plural,
      entries: symbols.map((symbol) => {
        const differing = view
          .spellEach((spelling) => spelling.symbolName(symbol))
          .filter(([, name]) => name !== symbol.name);
        return {
          name: symbol.name,
          path: routes.href(symbol).slice(routes.root.length),
          spellings: differing.length > 0 ? Object.fromEntries(differing) : undefined,
          deprecated: symbol.deprecation === undefined ? undefined : true,
        };
      }),
    })),
  }));
}
