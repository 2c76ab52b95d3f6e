import { isDeepStrictEqual } from 'node:util';
import { compareNames, inOrder } from '../../../model/order.ts';
import type { Release, SourceFormat } from '../../../model/release.ts';
import type { NamedType } from '../../../model/types.ts';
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
  const found = new Map<string, { kind: KindModel; file: string }>();
  for (const declaration of declarations) {
    const kind = readKind(declaration);
    const { token } = kind.resource;
    const earlier = found.get(token);
    if (!earlier) {
      found.set(token, { kind, file: declaration.schema.file.label });
    } else if (!isDeepStrictEqual(earlier.kind, kind)) {
      declaration.schema.warn(
        `${token} is defined differently in ${earlier.file}, and that definition is shown.`,
        'Name only the files to use, or give each release a folder of its own.',
      );
    }
  }
  return Array.from(found.values(), ({ kind }) => kind);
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
  const counts = new Map<string, number>();
  for (const group of groups) counts.set(group, (counts.get(group) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1] || compareNames(a[0], b[0]));
  return commonest?.[0].split('.')[0] || 'kubernetes';
}
