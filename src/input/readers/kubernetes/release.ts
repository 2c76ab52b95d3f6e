import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../model/maps.ts';
import { compareNames, inOrder } from '../../../model/order.ts';
import type { Release, SourceFormat } from '../../../model/release.ts';
import type { NamedType } from '../../../model/types.ts';
import { firstOfEach } from '../reader.ts';
import { readKind, type KindModel, type KindDeclaration } from './kind.ts';

/** All kinds of an input make one release, or none when there are none. */
export function releasesOf(declarations: KindDeclaration[], format: SourceFormat): Release[] {
  const kinds = distinctKinds(declarations);
  if (kinds.length === 0) return [];
  return [
    {
      name: commonName(declarations.map(({ kubernetes }) => kubernetes.group)),
      ecosystem: 'kubernetes',
      format,
      configuration: [],
      ...contentsOf(kinds),
    },
  ];
}

export function contentsOf(kinds: KindModel[], sharedTypes: NamedType[] = []) {
  const symbols = kinds.map(({ resource }) => resource);
  return inOrder(symbols, [...kinds.flatMap(({ types }) => types), ...sharedTypes]);
}

/** Projects often ship each kind twice: in a file of its own, and in a bundle. */
function distinctKinds(declarations: KindDeclaration[]): KindModel[] {
  const all = declarations.map((it) => ({ kind: readKind(it), schema: it.schema }));
  const tokenOf = ({ kind }: { kind: KindModel }) => kind.resource.token;
  return firstOfEach(all, tokenOf, (repeat, first) => {
    if (isDeepStrictEqual(withoutFile(first.kind), withoutFile(repeat.kind))) return;
    repeat.schema.warn(
      `${tokenOf(first)} is defined differently in ${first.schema.file.label}, and that definition is shown.`,
      'Name only the files to use, or give each release a folder of its own.',
    );
  }).map(({ kind }) => kind);
}

function withoutFile({ resource, types }: KindModel): KindModel {
  return { resource: { ...resource, schemaFile: undefined }, types };
}

/** Labels that say who hosts a group, and not what it is. */
const genericLabels = new Set(['k8s', 'x-k8s', 'example']);

/** The most specific label of the domain that all groups lie in, or else of the commonest group. */
function commonName(groups: string[]): string {
  const domains = groups.map((group) => group.split('.').reverse());
  const [first = []] = domains;
  const differing = first.findIndex((label, at) => domains.some((other) => other[at] !== label));
  const shared = differing < 0 ? first : first.slice(0, differing);
  const label = shared.length > 1 ? shared.at(-1) : undefined;
  if (label && !genericLabels.has(label)) return label;
  const [commonest] = [...groupBy(groups, (group) => group)].sort(
    (a, b) => b[1].length - a[1].length || compareNames(a[0], b[0]),
  );
  return commonest?.[0].split('.')[0] || 'kubernetes';
}
