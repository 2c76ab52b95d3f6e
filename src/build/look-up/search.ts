import { randomUUID } from 'node:crypto';
import type * as Api from '../../api.d.ts';
import { InputError } from '../../model/problem.ts';
import type { Filters, Match } from '../../query/entry.ts';
import { nextStep } from '../../query/next-step.ts';
import { Results } from '../../query/results.ts';
import { SearchIndex } from '../../query/search-index.ts';
import { hitOf } from '../../writers/search/hit.ts';
import type { Cache } from '../cache/index.ts';
import { importModule } from '../compile/load.js';
import type { SitePlan, Files } from '../plan/units.ts';
import type { Library } from './library.ts';

/** When nothing is found, `advise` is told of a similar search that finds something, if one does. */
export type Search = (
  words: string,
  options?: Api.SearchFilters,
  advise?: (sentence: string) => void,
) => Promise<Api.SearchHit[]>;

const defaultLimit = 20;

/** Searches the indexes that the site would have, with the site's code. Open it once, and ask often. */
export async function openSearch(library: Library): Promise<Search> {
  const index = await openIndex(await library.remember('search', indexFilesOf));
  const { origin = '', base } = library.site;
  const context = { base: origin + base, providers: index.providers };
  const resultOf = (match: Match): Api.SearchHit => {
    const { subject, member } = match;
    const { title, kind, href, excerpt, warning } = hitOf(match, context);
    return {
      name: title,
      kind,
      provider: subject.provider,
      module: subject.module,
      token: subject.token,
      path: member?.path.join('.'),
      warning,
      summary: excerpt.map(({ text }) => text).join(''),
      url: href,
    };
  };
  return async (words, { limit = defaultLimit, provider, kind } = {}, advise) => {
    if (!Number.isInteger(limit) || limit < 1)
      throw new InputError({ message: `The limit must be a whole number from 1, not ${limit}.` });
    const filters = knownFilters(index, { provider, kind });
    const matches = await new Results(index, words, filters).take(limit);
    const step = advise && matches.length === 0 && (await nextStep(index, words, filters));
    if (step) advise(step.text);
    return matches.map(resultOf);
  };
}

async function indexFilesOf({ site, units }: SitePlan, cache: Cache): Promise<Files> {
  const { renderIndex } = await import('../render/indexes.ts');
  const unit = units.find((each) => each.kind === 'search');
  return unit ? renderIndex(unit, site.base, cache) : new Map();
}

function openIndex(files: Files): Promise<SearchIndex> {
  const contentOf = (path: string) => {
    const bytes = files.get(path);
    if (!bytes) throw new Error(`The search index has no ${path}.`);
    return Buffer.from(bytes);
  };
  return SearchIndex.open({
    read: (path) => Promise.resolve(new Response(contentOf(path))),
    // The fragment gives each index a copy of the script to itself.
    importScript: (path) =>
      importModule(
        `data:text/javascript;base64,${contentOf(path).toString('base64')}#${randomUUID()}`,
      ),
  });
}

function knownFilters(index: SearchIndex, wanted: Filters): Filters {
  const filters = index.filtersOf(wanted);
  const choices = { provider: index.providers.map(({ id }) => id), kind: index.kinds };
  for (const name of ['provider', 'kind'] as const) {
    if (!wanted[name] || filters[name]) continue;
    throw new InputError({
      message: `These sources have no ${name} "${wanted[name]}".`,
      hint: `Choose one of: ${choices[name].join(', ')}.`,
    });
  }
  return filters;
}
