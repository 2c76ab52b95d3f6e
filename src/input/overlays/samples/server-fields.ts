import { dump } from 'js-yaml';
import type { Resource } from '../../../model/symbol.ts';
import { fieldOf, toJson, type Value } from '../../../values/tree.ts';
import { type Written, writtenIn } from '../../../values/written-yaml.ts';
import { parsedYaml } from '../../../values/yaml.ts';
import { isWhole, type Manifest } from './manifests.ts';

const serverMetadata = [
  ...['uid', 'resourceVersion', 'generation', 'selfLink', 'managedFields'],
  ...['creationTimestamp', 'deletionTimestamp', 'deletionGracePeriodSeconds'],
].map((name) => ['metadata', name]);

/** A sample that was saved from a cluster, without what the server wrote into it. */
export function withoutServerFields(manifest: Manifest, kind: Resource): Manifest {
  // Without the subresource, the server refuses an object that lacks a required status.
  const needsStatus =
    kind.outputs.some(({ required }) => required) &&
    !kind.kubernetes?.subresources?.includes('status');
  const paths = [...(needsStatus ? [] : [['status']]), ...serverMetadata].filter((path) =>
    fieldOf(manifest.value, ...path),
  );
  if (paths.length === 0) return manifest;
  const value = paths.reduce(withoutField, manifest.value);
  const data = toJson(value) as Manifest['data'];
  const cut = paths.reduce(withoutEntry, manifest.code);
  return { ...manifest, value, data, code: (isWhole(cut, data) ? cut : dump(data)).trimEnd() };
}

function withoutField(value: Value, [name = '', ...rest]: string[]): Value {
  const field = fieldOf(value, name);
  if (value.kind !== 'object' || !field) return value;
  const fields = new Map(value.fields);
  if (rest.length > 0) fields.set(name, withoutField(field, rest));
  else fields.delete(name);
  return { ...value, fields };
}

/** Cuts an entry out of the text, with the comments on it, and leaves every other byte. */
function withoutEntry(code: string, path: string[]): string {
  const map = path.slice(0, -1).reduce(valueUnder, documentIn(code));
  if (map?.kind !== 'map') return code;
  const at = map.pairs.findIndex(([key]) => isNamed(key, path.at(-1)));
  const [key, value] = map.pairs[at] ?? [];
  if (!key || !value) return code;
  const [{ start }, { end }] = [key, value];
  if (map.isFlow) {
    const next = map.pairs[at + 1]?.[0].start;
    const from = next === undefined ? (map.pairs[at - 1]?.[1].end ?? start) : start;
    return code.slice(0, from) + code.slice(next ?? end);
  }
  const above = code.slice(0, start).split('\n');
  const indent = above.pop() ?? '';
  while (above.at(-1)?.startsWith(`${indent}#`)) above.pop();
  const below = code.slice(code.slice(0, end).trimEnd().length).split('\n').slice(1);
  while (below[0]?.startsWith(`${indent} `)) below.shift();
  return [...above, ...below].join('\n');
}

/** Nothing, if an earlier cut has broken it. */
function documentIn(code: string): Written | undefined {
  try {
    return writtenIn(parsedYaml(code))[0];
  } catch {
    return undefined;
  }
}

function isNamed(key: Written, name?: string): boolean {
  return key.kind === 'scalar' && key.text === name;
}

function valueUnder(map: Written | undefined, name: string): Written | undefined {
  return map?.kind === 'map' ? map.pairs.find(([key]) => isNamed(key, name))?.[1] : undefined;
}
