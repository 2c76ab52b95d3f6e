import { isResource } from '../model/lookup.ts';
import { groupBy } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import { releaseFact } from '../model/questions.ts';
import type { Slot } from './slot.ts';
import { proseOf } from './words.ts';

const coreKinds = ['ConfigMap', 'Secret', 'Service', 'ServiceAccount'];

const groupOfKind = releaseFact('group of kind', ({ symbols }) => {
  const own = symbols
    .filter((symbol) => isResource(symbol) && symbol.kubernetes)
    .map(({ name, token }) => [name, token.split('/').slice(0, -2).join('')] as const);
  return new Map([...coreKinds.map((kind) => [kind, ''] as const), ...own]);
});

/**
 * The `kind` or `group` of a reference to a Kubernetes object, so that the two agree. Many
 * references share one type, so the field that holds it says best which kind is meant.
 */
export function partOfReference({ draft, property, parent, within }: Slot): string | undefined {
  if (!/^(?:kind|group|apiGroup)$/.test(property.name) || within.length < 2) return undefined;
  const kind = within.at(-1)?.properties.find(({ name }) => name === 'kind');
  const holder = within.at(-2)?.properties.find(({ name }) => name === parent.name);
  if (!kind || !holder || !kind.required || kind.type.constraints?.values) return undefined;
  const groupOf = (name: string) => groupOfKind(draft.release, name);
  const mostNamedIn = (described: Property) => {
    const named = (proseOf(described).match(/\b[A-Z]\w+/g) ?? []).filter(
      (word) => groupOf(word) !== undefined && word !== draft.symbol.name,
    );
    return [...groupBy(named, String).values()].sort((a, b) => b.length - a.length)[0]?.[0];
  };
  const meant = mostNamedIn(holder) ?? mostNamedIn(kind);
  return meant && (property.name === 'kind' ? meant : groupOf(meant));
}
