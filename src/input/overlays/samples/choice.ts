import { envelope } from '../../../model/kubernetes.ts';
import { objectTypesIn } from '../../../model/lookup.ts';
import { compareNames } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { Release } from '../../../model/release.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { TypeRef } from '../../../model/types.ts';
import { childrenOf, fieldOf, isNull, type Value } from '../../../values/tree.ts';
import type { Manifest } from './manifests.ts';

export interface Sample extends Manifest {
  fits: boolean;
}

const mostShown = 10;
const mostLines = 300;
/** A field counts for this many of those one level below it, so that breadth beats detail. */
const worthOfLevel = 8;

/** The plainest sample that says something, and then each time the one that shows most that is new. */
export function chooseSamples(samples: Sample[], release: Release, kind: Resource) {
  const distinct = samples
    .toSorted(comparePlainness)
    .filter(({ code }, at, all) => all.findIndex((it) => it.code === code) === at);
  const own = kind.inputs.filter(({ name }) => !envelope.includes(name));
  const left = distinct
    .filter(({ code }) => code.split('\n').length <= mostLines)
    .map((sample) => ({ sample, paths: new Map(pathsSetIn(sample.value, own, release)) }));
  const seen = new Set<string>();
  const shown: Sample[] = [];

  function gainOf(paths: Map<string, number>): number {
    // An empty `spec` is one path.
    if (shown.length === 0) return Number(paths.size > 1);
    let gain = 0;
    for (const [path, depth] of paths) if (!seen.has(path)) gain += worthOfLevel ** -depth;
    return gain;
  }

  while (left.length > 0 && shown.length < mostShown) {
    const fitting = left[0]?.sample.fits;
    const gains = left.map(({ sample, paths }) => (sample.fits === fitting ? gainOf(paths) : -1));
    for (const { sample, paths } of left.splice(gains.indexOf(Math.max(...gains)), 1)) {
      shown.push(sample);
      for (const path of paths.keys()) seen.add(path);
    }
  }
  return { shown, others: distinct.filter((sample) => !shown.includes(sample)) };
}

/** The path and depth of each property that an object sets. The keys of a map are no properties. */
export function* pathsSetIn(
  object: Value,
  properties: Property[],
  release: Release,
  above: string[] = [],
): Generator<[string, number]> {
  for (const { name, type } of properties) {
    const value = fieldOf(object, name);
    if (!value || isNull(value)) continue;
    const path = [...above, name];
    yield [path.join('.'), path.length];
    const inner = objectTypesIn(release, type).flatMap((it) => it.properties);
    for (const element of elementsOf(value, type)) yield* pathsSetIn(element, inner, release, path);
  }
}

function elementsOf(value: Value, type: TypeRef): Value[] {
  if (type.kind !== 'array' && type.kind !== 'map') return [value];
  return childrenOf(value).flatMap((child) => elementsOf(child, type.element));
}

/** Those that fit come first, and `cluster.yaml` before `cluster-tls.yaml` and `tls/cluster.yaml`. */
function comparePlainness(left: Sample, right: Sample): number {
  const depth = ({ file }: Sample) => file.path.split('/').length;
  const isBasic = ({ file }: Sample) =>
    /(?<![a-z])(?:minimal|simple|basic)(?![a-z])[^/]*$/.test(file.path);
  const words = ({ file }: Sample) => file.path.split(/[-_.]/).length;
  return (
    Number(right.fits) - Number(left.fits) ||
    depth(left) - depth(right) ||
    Number(isBasic(right)) - Number(isBasic(left)) ||
    words(left) - words(right) ||
    compareNames(left.file.path, right.file.path)
  );
}
