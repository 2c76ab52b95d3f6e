import { posix } from 'node:path';
import {
  fieldOf,
  fieldsOf,
  isNull,
  itemsOf,
  textAt,
  textOf,
  type Value,
  withFields,
} from '../../../values/tree.ts';
import type { Written } from '../kubernetes/documents.ts';
import { LayerReader, type Surroundings } from './layer-reader.ts';

/** One use of a chart. */
export interface Install {
  chart: string;
  object: string;
  /** What names the chart. */
  at: Written;
  /** In rising precedence. A hole stands for one that is not at hand. */
  layers: Written[];
  /** More values may be given elsewhere. */
  isOpen?: boolean;
}

/** The values that a document gives a chart, in rising precedence. `entry` names the chart. */
export function layersOf({ file, value }: Written, entry: Value, around: Surroundings): Written[] {
  const read = new LayerReader(file, around);
  const group = textAt(value, 'apiVersion') ?? '';
  if (group.startsWith('helm.toolkit.fluxcd.io/')) return ofFlux(value, read, around);
  if (group.startsWith('argoproj.io/')) return ofArgo(entry, read);
  if (itemsOf(fieldOf(value, 'dependencies')).includes(entry))
    return ofParentChart(entry, read, around);
  return ofOtherTools(entry, read);
}

function ofFlux(release: Value, read: LayerReader, { documents }: Surroundings): Written[] {
  const sources = itemsOf(fieldOf(release, 'spec', 'valuesFrom'));
  return [
    ...sources.flatMap((source) => inCluster(source, read, documents)),
    ...read.inline(fieldOf(release, 'spec', 'values')),
  ];
}

/** What a ConfigMap or a Secret holds. */
function inCluster(source: Value, read: LayerReader, documents: Written[]): Written[] {
  if (fieldOf(source, 'targetPath')) return read.setting(source, 'targetPath');
  const [kind, name] = [textAt(source, 'kind'), textAt(source, 'name')];
  const key = textAt(source, 'valuesKey') ?? 'values.yaml';
  const [only, other] = documents
    .filter(
      ({ value }) => textAt(value, 'kind') === kind && textAt(value, 'metadata', 'name') === name,
    )
    .flatMap(({ file, value }) => {
      const text = fieldOf(value, kind === 'Secret' ? 'stringData' : 'data', key);
      return text?.kind === 'scalar' ? { file, text } : [];
    });
  if (only) return other ? read.missing(source) : read.inText(only.text, only.file);
  const path = generatorFile(read.neighbours(), name, key);
  return (path === undefined ? undefined : read.beside(path)) ?? read.missing(source);
}

/** The file from which a kustomization makes a ConfigMap's or a Secret's key. */
function generatorFile(
  documents: Written[],
  name: string | undefined,
  key: string,
): string | undefined {
  return documents
    .flatMap(({ value }) => [
      fieldOf(value, 'configMapGenerator'),
      fieldOf(value, 'secretGenerator'),
    ])
    .flatMap(itemsOf)
    .filter((it) => textAt(it, 'name') === name)
    .flatMap((it) => itemsOf(fieldOf(it, 'files')))
    .map((it) => textOf(it)?.split('=') ?? [])
    .find(([first = '']) => posix.basename(first) === key)
    ?.at(-1);
}

function ofArgo(source: Value, read: LayerReader): Written[] {
  const helm = fieldOf(source, 'helm');
  return [
    ...listAt(helm, 'valueFiles').flatMap((it) => {
      // Only `$name/` leads out of the chart, to the top of a repository.
      const [, path] = /^\$[\w-]+\/(.+)/.exec(textOf(it) ?? '') ?? [];
      return (path === undefined ? undefined : read.inFile(path)) ?? read.missing(it);
    }),
    ...read
      .inline(fieldOf(helm, 'values'))
      .flatMap(({ value }) => (value.kind === 'hole' ? read.missing(value) : read.inText(value))),
    ...read.inline(fieldOf(helm, 'valuesObject')),
    ...listAt(helm, 'parameters').flatMap((it) => read.setting(it)),
  ];
}

/** A subchart's values stand under its name, in each values file of its parent. */
function ofParentChart(dependency: Value, read: LayerReader, { listed }: Surroundings): Written[] {
  const key = textAt(dependency, 'alias') ?? textAt(dependency, 'name') ?? '';
  const others = read
    .neighbours()
    .filter(({ file }) => /^values[-_.].+\.ya?ml$/.test(posix.basename(file.label)));
  for (const { file } of others) listed.add(file.label);
  // The parent's `condition` reads this key, and the subchart need not know it.
  const isSwitch = (name: string) => `${key}.${name}` === textAt(dependency, 'condition');
  return [...(read.beside('values.yaml') ?? []), ...others].flatMap(({ file, value }) => {
    const own = fieldOf(value, key);
    if (own?.kind !== 'object') return [];
    const fields = fieldsOf(own).filter(([name]) => !isSwitch(name));
    return { file, value: withFields(own, fields) };
  });
}

/** Kustomize, Helmfile and Terraform's `helm_release`, whose keys do not clash. */
function ofOtherTools(entry: Value, read: LayerReader): Written[] {
  const given = [
    ...['valuesFile', 'valuesInline'].flatMap((key) => fieldOf(entry, key) ?? []),
    ...['additionalValuesFiles', 'values'].flatMap((key) => listAt(entry, key)),
  ];
  const settings = ['set', 'set_list', 'set_sensitive'].flatMap((key) => listAt(entry, key));
  return [
    ...given.flatMap((it) => read.fileOrMap(it)),
    ...settings.flatMap((it) => read.setting(it)),
  ];
}

/** A lone value stands for a list of one. */
function listAt(holder: Value | undefined, key: string): Value[] {
  const list = fieldOf(holder, key);
  if (!list || isNull(list)) return [];
  return list.kind === 'list' ? list.items : [list];
}
