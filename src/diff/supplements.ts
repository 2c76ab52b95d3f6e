// Docs and samples lie beside a schema. Where only one side came with them, they are no change.
import { howKnown } from '../model/knowledge.ts';
import { both, type Pair } from '../model/pair.ts';
import type { Release } from '../model/release.ts';
import type { Described, Section } from '../model/sections.ts';

export type Supplement = 'docs' | 'sample';

function comesFrom(kind: Supplement, { schemaDescription, sections = [] }: Described): boolean {
  if (kind === 'docs' && schemaDescription !== undefined) return true;
  return sections.some(({ origin }) => origin.kind === kind);
}

function supplementsOf(release: Release): Supplement[] {
  const hasDocs = howKnown('default', release) === 'docs' || release.articles !== undefined;
  return (['docs', 'sample'] as const).filter(
    (kind) =>
      (kind === 'docs' && hasDocs) ||
      [release, ...release.symbols].some((it) => comesFrom(kind, it)),
  );
}

export function oneSidedSupplements(before: Release, after: Release): Supplement[] {
  if (before === after) return [];
  const all = [before, after].flatMap(supplementsOf);
  return all.filter((kind) => all.indexOf(kind) === all.lastIndexOf(kind));
}

export function withoutSupplements(pair: Pair<Described>, kinds: Supplement[]): Pair<Described> {
  if (kinds.length === 0) return pair;
  // A page of the docs takes the place of the schema's sections, and of the samples that it shows.
  const hasPage = kinds.includes('docs') && pair.some((it) => comesFrom('docs', it));
  const bare = ({ description, schemaDescription, sections = [] }: Described): Described => {
    if (hasPage) return { description: schemaDescription ?? description };
    const kept = sections.filter(({ origin }) => !kinds.some((kind) => kind === origin.kind));
    return { description, sections: kept.length > 0 ? kept : undefined };
  };
  return both(pair, bare);
}

/** A sample that gains or loses its place on the page is neither added nor removed. */
export function withoutUnshownSamples(pair: Pair<Described>): Pair<Described> {
  const unshown = pair.flatMap(({ sections = [] }) => sections.flatMap((it) => it.standsFor ?? []));
  if (unshown.length === 0) return pair;
  const isCompared = ({ standsFor, heading, origin }: Section) =>
    !standsFor &&
    !unshown.some(({ title, file }) => file === origin.file && title === heading?.title);
  return both(pair, (it) => ({ ...it, sections: it.sections?.filter(isCompared) }));
}
