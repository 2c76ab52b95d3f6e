import { looseName } from '../../model/names.ts';
import type { Release } from '../../model/release.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';

/** The overview, module or article that a name means, with or without the provider's in front. */
export function findPage(
  { provider, release, pages }: { provider: string; release: Release; pages: ReleasePage[] },
  name: string,
): ReleasePage | undefined {
  const wanted = looseName(name);
  if (wanted === '') return undefined;
  const qualifiers = ['', provider, release.name].map(looseName);
  const namesOf = (page: ReleasePage) => {
    if (page.kind === 'article') return [page.article.name, page.article.title];
    return page.kind === 'module' ? [page.module] : [];
  };
  return pages.find((page) =>
    namesOf(page).some((own) => qualifiers.some((first) => first + looseName(own) === wanted)),
  );
}
