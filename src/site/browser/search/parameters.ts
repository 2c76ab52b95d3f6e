import { parameter } from '../state.ts';
import type { SearchState } from './result-list.ts';

type Names = Record<keyof SearchState, string>;

/** What a search is called in the address of the search page. */
export const onPage: Names = { q: 'q', provider: 'provider', kind: 'kind', release: 'release' };

/** The dialog shares its address with a page, which may have a `q` of its own. */
export const inDialog: Names = {
  q: 'search',
  provider: 'search-provider',
  kind: 'search-kind',
  release: 'search-release',
};

export function stateIn(names: Names): SearchState {
  return Object.fromEntries(Object.entries(names).map(([key, name]) => [key, parameter(name)]));
}

export function parametersOf(state: SearchState, names: Names): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(names).map(([key, name]) => [name, state[key as keyof SearchState]]),
  );
}
