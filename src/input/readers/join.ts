import type { Aspect } from '../../model/aspects.ts';
import { howKnown, type Knowledge } from '../../model/knowledge.ts';
import { reachableTypes, typeRefsOf } from '../../model/lookup.ts';
import { inOrder } from '../../model/order.ts';
import type { Release } from '../../model/release.ts';
import { type ApiSymbol, kindOf } from '../../model/symbol.ts';
import { definitionsIn } from './crd/recognise.ts';
import { describesChart } from './documents/helm.ts';
import type { Mapping } from './documents/mapping.ts';

/**
 * A chart's, and those at the top of a source if CRDs lie there too, as when both are from a cluster.
 * Anywhere else in an operator's files, OpenAPI is a copy for a tool and not the operator's API.
 */
export function documentsToJoin(documents: Mapping[]): Mapping[] {
  const ofChart = documents.filter(({ file }) => describesChart(file.path));
  const top = documents.filter(({ file }) => !file.path.includes('/'));
  return top.some((document) => definitionsIn(document).length > 0)
    ? [...new Set([...top, ...ofChart])]
    : ofChart;
}

/** A CRD lists every API version of its kind, so any other is from a stale copy. */
function kindName(symbol: ApiSymbol): string {
  const kubernetes = kindOf(symbol);
  return kubernetes ? `${kubernetes.group}/${symbol.name}` : symbol.token;
}

/** Adds the symbols that only a second reader found, with their types. Each keeps how it is known. */
export function joinReleases(release: Release, other: Release): Release {
  const taken = new Set(release.symbols.map(kindName));
  const added = other.symbols.filter((symbol) => !taken.has(kindName(symbol)));
  const aspects = Object.keys({ ...release.known, ...other.known }) as Aspect[];
  const known: Knowledge = {
    ...Object.fromEntries(aspects.map((aspect) => [aspect, howKnown(aspect, other)])),
    format: other.format,
  };
  const marked = <Member extends { known?: Knowledge }>(member: Member) => ({
    ...member,
    known: { ...known, ...member.known },
  });
  const types = [...reachableTypes(other, added.flatMap(typeRefsOf))];
  return {
    ...release,
    ...inOrder(
      [...release.symbols, ...added.map(marked)],
      [...release.types, ...types.map(marked)],
    ),
  };
}
