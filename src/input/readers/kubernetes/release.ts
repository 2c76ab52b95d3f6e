import { isDeepStrictEqual } from 'node:util';
import { firstOfEach, groupBy } from '../../../model/maps.ts';
import { compareNames, inOrder } from '../../../model/order.ts';
import type { Warn } from '../../../model/problem.ts';
import type { Release, SourceFormat } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { NamedType } from '../../../model/types.ts';
import { copyOfProperties, copyOfSymbol } from '../copies.ts';
import { readKind, type KindModel, type KindDeclaration } from './kind.ts';

/** What is `remembered` of a kind. */
export interface PlacedKind extends KindModel {
  /** Of its schema, in its file. */
  place: string;
}

type FoundKind = PlacedKind & { file: SourceFile };

export function placedKind(declaration: KindDeclaration): PlacedKind {
  return { ...readKind(declaration), place: declaration.schema.place };
}

/** All kinds of an input make one release, or none when there are none. */
export function releasesOf(found: FoundKind[], format: SourceFormat, warn: Warn): Release[] {
  const kinds = distinctKinds(found, warn).map(copyOfKind);
  if (kinds.length === 0) return [];
  return [
    {
      name: commonName(found.map(({ resource }) => resource.kubernetes?.group ?? '')),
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
function distinctKinds(found: FoundKind[], warn: Warn): KindModel[] {
  const tokenOf = ({ resource }: KindModel) => resource.token;
  return firstOfEach(found, tokenOf, (repeat, first) => {
    if (isDeepStrictEqual(withoutFile(first), withoutFile(repeat))) return;
    warn({
      file: repeat.file.label,
      place: repeat.place,
      message: `${tokenOf(first)} is defined differently in ${first.file.label}, and that definition is shown.`,
      hint: 'Name only the files to use, or give each release a folder of its own.',
    });
  });
}

function copyOfKind({ resource, types }: KindModel): KindModel {
  return {
    resource: copyOfSymbol(resource),
    types: types.map((type) => ({ ...type, properties: copyOfProperties(type.properties) })),
  };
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
