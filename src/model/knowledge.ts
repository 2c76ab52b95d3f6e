import type { Aspect, Part } from './aspects.ts';
import type { JsonValue, Property } from './property.ts';
import type { Release, SourceFormat } from './release.ts';
import type { ApiSymbol } from './symbol.ts';
import type { NamedType } from './types.ts';

/** Only a schema proves a fact. Docs state it, and may be wrong. What is unknown is not false. */
export type Basis = 'schema' | 'docs' | 'unknown';

/**
 * How the facts of a release, a symbol, a type or a property are known, where that differs from
 * what holds it. Ask with `howKnown`.
 */
export interface Knowledge extends Partial<Record<Aspect, Basis>> {
  /** What a symbol was read from, where two readers made its release. */
  format?: SourceFormat;
  /** Why a release may lack symbols. It is published, so it names no path. */
  limit?: string;
  /** What a property's docs state. It is kept apart so that nothing takes it for proved. */
  stated?: { default?: JsonValue; values?: JsonValue[]; replaceOnChange?: true };
}

/** The nearest record that names the aspect decides. Where none does, a schema proves it. */
export function howKnown(
  aspect: Aspect,
  release: Release,
  member?: ApiSymbol | NamedType,
  property?: Property,
): Basis {
  return (
    property?.known?.[aspect] ?? member?.known?.[aspect] ?? release.known?.[aspect] ?? 'schema'
  );
}

export function isProved(...question: Parameters<typeof howKnown>): boolean {
  return howKnown(...question) === 'schema';
}

/** A record that gives these aspects one basis. */
export function knownAs(basis: Basis, aspects: (Aspect | false)[]): Knowledge {
  return Object.fromEntries(aspects.filter((it) => it !== false).map((it) => [it, basis]));
}

/** Readers word and order the same facts differently, so some compare only within a format. */
export function areReadAlike(left: Release, right: Release): boolean {
  return left.format === right.format;
}

export function partsOf(symbol: ApiSymbol): Part[] {
  return 'identity' in symbol && symbol.identity ? [symbol.kind, 'identity'] : [symbol.kind];
}

/** Why a release cannot be compared in full with another, if it cannot. */
export function limitAgainst(release: Release, other: Release): string | undefined {
  const asked: Aspect[] = ['symbols', ...new Set(other.symbols.flatMap(partsOf))];
  return asked.some((it) => howKnown(it, release) === 'unknown') ? release.known?.limit : undefined;
}
