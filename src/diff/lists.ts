import type { Traits } from '../model/traits.ts';
import type { Change } from './change.ts';
import type { SymbolList } from './spot.ts';

/** The lists whose properties find an existing resource, and set nothing. */
export const filterNouns: Partial<Record<SymbolList, string>> = {
  state: 'lookup filter',
  listInputs: 'list filter',
  identity: 'identity attribute',
};

/** Such as `In the outputs and lookup filters.` A manifest's paths say it themselves. */
export function whereaboutsOf({ lists, path }: Change, traits: Traits): string | undefined {
  if (!lists || path === null || traits.isManifest) return undefined;
  const names = lists.map((list) =>
    list === 'inputs' || list === 'outputs'
      ? traits.words[list].toLowerCase()
      : `${filterNouns[list]}s`,
  );
  const last = names.pop() ?? '';
  return `In the ${names.length > 0 ? `${names.join(', ')} and ` : ''}${last}.`;
}
