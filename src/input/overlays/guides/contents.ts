import { posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import { compareNames } from '../../../model/order.ts';
import { isIndex, type Page, titleOfName } from './page.ts';

/** A page in the table of contents, under the titles of the folders that hold it. */
export interface Placed {
  page: Page;
  folders: string[];
}

/** The parsed YAML or JSON of a file of the manual, if there is one. */
type Settings = (path: string) => unknown;

/** MkDocs' `nav` comes first. Pages that it does not name follow, as their folders hold them. */
export function arrange(pages: Page[], folder: string, nav: unknown, settings: Settings): Placed[] {
  const left = new Map(pages.map((page) => [page.file, page]));
  const follow = (item: unknown, titles: string[], isNamed: boolean): Placed[] => {
    if (Array.isArray(item)) return item.flatMap((it) => follow(it, titles, false));
    if (typeof item !== 'string')
      return Object.entries(item ?? {}).flatMap(([title, it]) =>
        follow(it, [...titles, title], true),
      );
    const page = left.get(posix.join(folder, item));
    if (!page) return [];
    left.delete(page.file);
    const title = (isNamed && titles.at(-1)) || page.title;
    return [{ page: { ...page, title }, folders: isNamed ? titles.slice(0, -1) : titles }];
  };
  const named = follow(nav, [], false);
  const others = byFolder([...left.values()], folder, settings);
  if (named.length === 0) return others;
  return [
    ...named,
    ...others.map(({ page, folders }) => ({ page, folders: ['More', ...folders] })),
  ];
}

function byFolder(pages: Page[], folder: string, settings: Settings): Placed[] {
  const children = groupBy(
    pages,
    ({ file }) => posix.relative(`/${folder}`, `/${file}`).split('/')[0] ?? '',
  );
  return [...children]
    .map(([name, members]) => {
      const path = posix.join(folder, name);
      const only = members.length === 1 ? members[0] : undefined;
      if (only && (only.file === path || isIndexOf(path, only))) {
        const position = isIndexOf(folder, only) ? -Infinity : only.position;
        return { name, position, placed: [{ page: only, folders: [] }] };
      }
      const index = members.find((page) => isIndexOf(path, page));
      const category = Object(
        ['json', 'yml', 'yaml'].map((it) => settings(`${path}/_category_.${it}`)).find(Boolean),
      ) as { label?: string | number; position?: string };
      const title =
        category.label ?? (index?.file.endsWith('/_index.md') ? index.title : titleOfName(name));
      const placed = byFolder(members, path, settings).map(({ page, folders }) => ({
        page,
        folders: [String(title), ...folders],
      }));
      return { name, position: Number(category.position) || index?.position, placed };
    })
    .sort(
      (a, b) => (a.position ?? Infinity) - (b.position ?? Infinity) || compareNames(a.name, b.name),
    )
    .flatMap(({ placed }) => placed);
}

function isIndexOf(folder: string, { file }: Page): boolean {
  return isIndex(file) && posix.dirname(file) === (folder || '.');
}
