import fc from 'fast-check';
import type { Manifest } from '../definitions.ts';

type Holder = Record<string, unknown>;

const replacing = (value: unknown) => (holder: Holder, key: string) => (holder[key] = value);

/** The mistakes that people make. Some leave a manifest valid. */
const damages: Record<string, (holder: Holder, key: string) => unknown> = {
  removed: (holder, key) =>
    Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key),
  misspelled: (holder, key) => Array.isArray(holder) || (holder[`${key}x`] = holder[key]),
  null: replacing(null),
  'other text': replacing('Not-0k'),
  'empty text': replacing(''),
  negative: replacing(-1),
  fraction: replacing(1.5),
  huge: replacing(2 ** 33),
  true: replacing(true),
  'empty list': replacing([]),
  'empty object': replacing({}),
  'in a list': (holder, key) => (holder[key] = [holder[key]]),
};

/** Copies with one mistake each, outside the fields that say which object it is. */
export function damaged(manifest: Manifest, count: number, seed: number) {
  const paths = pathsIn(manifest).filter(
    ([top]) => !['apiVersion', 'kind', 'metadata'].includes(top),
  );
  if (paths.length === 0) return [];
  const choice = fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...Object.keys(damages)));
  return fc.sample(fc.noBias(choice), { numRuns: count, seed }).map(([path, damage]) => {
    const copy = structuredClone(manifest);
    const holder = path.slice(0, -1).reduce((value, key) => value[key] as Holder, copy as Holder);
    damages[damage](holder, path[path.length - 1]);
    return { manifest: copy, damage: `${path.join('.')} ${damage}` };
  });
}

const oddKeys = [
  'a b',
  'a/b/c',
  'Big.io/a',
  'a.io/B_c',
  '/a',
  'a-',
  'a'.repeat(63),
  'a'.repeat(64),
];
const oddMetadata = [
  ...[...oddKeys, `${'a'.repeat(253)}/a`, `${'a'.repeat(254)}/a`].flatMap((key) => [
    { labels: { [key]: '' } },
    { labels: { a: key } },
    { annotations: { [key]: 'any text' } },
    { finalizers: [key] },
  ]),
  ...['a-', 'a--', 'A-', 'a.b', '-'].map((generateName) => ({ generateName })),
];

/** Copies whose metadata is at the edge of what the server takes. */
export function withOddMetadata(manifest: Manifest) {
  return oddMetadata.map((odd) => ({
    manifest: { ...manifest, metadata: { ...(manifest.metadata as object), ...odd } } as Manifest,
    damage: JSON.stringify(odd),
  }));
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}
