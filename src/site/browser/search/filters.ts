import { type Filters, kindLabels } from '../../../query/entry.ts';
import type { SearchIndex } from '../../../query/search-index.ts';
import { element } from '../dom.ts';

/** Stands for every provider's latest release, where an older one would be searched otherwise. */
export const latestReleases = 'latest';

/** The menus that are worth showing. `olderPath` is in a release that can be chosen for the latest. */
export function filterMenus(index: SearchIndex, olderPath?: string): HTMLSelectElement[] {
  const menu = (name: keyof Filters, label: string, choices: string[][]) =>
    element(
      'select',
      { name, 'aria-label': label },
      ...choices.map(([value, text]) => new Option(text, value)),
    );
  const providers = index.providers.map(({ id, title }) => [id, title]);
  const kinds = index.kinds.map((kind) => [kind, kindLabels[kind]]);
  const older = index.olderReleaseAt(olderPath);
  return [
    older &&
      menu('release', 'Release', [
        [latestReleases, 'Latest'],
        [older.path, `${older.provider.title} ${older.version}`],
      ]),
    providers.length > 1 && menu('provider', 'Provider', [['', 'All providers'], ...providers]),
    menu('kind', 'Kind', [['', 'All kinds'], ...kinds]),
  ].filter((select) => select instanceof HTMLSelectElement);
}
