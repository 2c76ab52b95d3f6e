// Where every input has a default, an example repeats a few of them, and so changes nothing.
import { definitionOf } from '../model/lookup.ts';
import type { Property, Scalar } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ExampleSize } from './example.ts';

const counts: Record<ExampleSize, number> = { required: 0, minimal: 5, full: 40 };
const maxDepth = 4;

/** A default that is short enough to show, and says something. */
export function presetOf({ default: preset }: Property): Scalar | undefined {
  const isShown = typeof preset === 'string' ? /^.{1,60}$/.test(preset) : preset !== null;
  return isShown && typeof preset !== 'object' ? preset : undefined;
}

/** The properties on the way to a few defaults. The shallowest match of each of `telling` leads. */
export function presetsIn(
  release: Release,
  symbol: ApiSymbol,
  size: ExampleSize,
  telling: RegExp[],
): Property[] {
  const pathsIn = (properties: Property[], above: Property[]): Property[][] =>
    properties.flatMap((property) => {
      const path = [...above, property];
      const named = definitionOf(release, property.type);
      if (property.deprecation !== undefined || property.secret) return [];
      if (named?.kind !== 'object') return presetOf(property) === undefined ? [] : [path];
      // What is switched off is a poor place to start.
      const isOff = named.properties.some((it) => it.name === 'enabled' && it.default === false);
      if (isOff) return pathsIn(named.properties, path).filter(isSwitchOf(property));
      return path.length < maxDepth ? pathsIn(named.properties, path) : [];
    });
  const paths = pathsIn(symbol.inputs, []).toSorted((left, right) => left.length - right.length);
  const textOf = (path: Property[]) => path.map(({ name }) => name).join('.');
  const best = telling.flatMap((pattern) => {
    const found = paths.find((path) => pattern.test(textOf(path)));
    return found ? [found] : [];
  });
  // A pinned image would stay behind when the chart is upgraded.
  const others = paths.filter((path) => !/image|version|tag$/i.test(textOf(path)));
  return [...new Set([...best, ...others])].slice(0, counts[size]).flat();
}

const isSwitchOf = (owner: Property) => (path: Property[]) =>
  path.at(-2) === owner && path.at(-1)?.name === 'enabled';
