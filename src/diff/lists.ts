import type { Ecosystem } from '../ecosystems/ecosystem.ts';
import type { SymbolList } from '../model/change-kinds.ts';
import type { Change } from './change.ts';

/** The lists whose properties find an existing resource, and set nothing. */
export const filterNouns: Partial<Record<SymbolList, string>> = {
  state: 'lookup filter',
  listInputs: 'list filter',
  identity: 'identity attribute',
};

/** Such as `In the outputs and lookup filters.` */
export function whereaboutsOf(
  { lists, path }: Change,
  { words, changes }: Ecosystem,
): string | undefined {
  if (!lists || path === null) return undefined;
  const names = lists.map((list) =>
    list === 'inputs' || list === 'outputs' ? words[list].toLowerCase() : `${filterNouns[list]}s`,
  );
  const last = names.pop() ?? '';
  return changes.whereabouts(names.length > 0 ? `${names.join(', ')} and ${last}` : last);
}
