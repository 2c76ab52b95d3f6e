import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asText, at, itemsOf } from '../../readers/documents/values.ts';
import type { Registry } from '../registries.ts';
import { withVariables } from './manifests.ts';

export interface Index extends Registry {
  name?: string;
  /** It replaces the user's own index, is asked before that, or has only packages that name it. */
  role: 'main' | 'extra' | 'explicit';
}

/** `written` is a URL, or a path from `folder`. */
export function indexAt(written: unknown, folder: string, holds?: 'files'): Registry {
  const url = withVariables(asText(written) ?? '');
  if (url === '') return {};
  return { url: /:\/\/|\$\{/.test(url) ? url : pathToFileURL(resolve(folder, url)).href, holds };
}

/** What `--no-index` leaves: only lists of files. */
export const noIndex: Index = { role: 'main', holds: 'files' };

/** The user's own index comes last, so that it never hears a name that another one has. */
export function inOrder(indexes: Index[]): Registry[] {
  const usable = indexes.filter(({ role, holds }) =>
    indexes.includes(noIndex) ? holds === 'files' : role !== 'explicit',
  );
  const named = [
    ...usable.filter(({ role, url }) => url && role === 'extra'),
    ...usable.filter(({ role, url }) => url && role === 'main'),
  ];
  const own = usable.filter(({ url }) => !url);
  return [...named, ...own, ...(usable.some(({ role }) => role === 'main') ? [] : [{}])];
}

/** Those of `[tool.uv]` or a uv.toml. */
export function uvIndexes(settings: unknown, folder: string): Index[] {
  const listed = (key: string, role: Index['role'], holds?: 'files') =>
    [at(settings, key) ?? []].flat().map((url) => ({ ...indexAt(url, folder, holds), role }));
  return [
    ...itemsOf(at(settings, 'index')).map((index): Index => ({
      ...indexAt(at(index, 'url'), folder, at(index, 'format') === 'flat' ? 'files' : undefined),
      name: asText(at(index, 'name')),
      role: at(index, 'default') ? 'main' : at(index, 'explicit') ? 'explicit' : 'extra',
    })),
    ...listed('find-links', 'extra', 'files'),
    ...listed('extra-index-url', 'extra'),
    ...listed('index-url', 'main'),
    ...(at(settings, 'no-index') ? [noIndex] : []),
  ];
}

/** Those that Poetry, PDM or Pipenv list as sources. */
export function sourcesIn(project: unknown, folder: string): Index[] {
  const listed = (table: unknown, roleOf: (source: unknown) => Index['role']) =>
    itemsOf(at(table, 'source')).map((it) => ({
      ...indexAt(at(it, 'url'), folder, at(it, 'type') === 'find_links' ? 'files' : undefined),
      name: asText(at(it, 'name')),
      role: roleOf(it),
    }));
  return [
    ...listed(at(project, 'tool', 'poetry'), (source) => {
      const priority = at(source, 'secondary') ? 'secondary' : at(source, 'priority');
      if (priority === 'explicit') return priority;
      return priority === 'supplemental' || priority === 'secondary' ? 'extra' : 'main';
    }),
    ...listed(at(project, 'tool', 'pdm'), (it) => (at(it, 'name') === 'pypi' ? 'main' : 'extra')),
    ...listed(project, () => 'main'),
  ];
}
