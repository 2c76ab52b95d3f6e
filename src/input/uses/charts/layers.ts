import { posix } from 'node:path';
import {
  fieldOf,
  holeAt,
  isNull,
  itemsOf,
  pathValue,
  textAt,
  textOf,
  type Value,
} from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import { documentsInText, documentsOf, type Written } from '../kubernetes/documents.ts';
import type { Finds } from '../user-file.ts';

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

export interface Surroundings {
  documents: Written[];
  finds: Finds;
  disk: UserFiles;
  /** The files that have been found to hold some chart's values. */
  listed: Set<string>;
}

/** The values that a document gives a chart, in rising precedence. `entry` names the chart. */
export function layersOf({ file, value }: Written, entry: Value, around: Surroundings): Written[] {
  const { documents, finds, disk, listed } = around;
  const strict: Finds = { ...finds, unreadable: (_, problem) => finds.unread(problem) };
  const inline = (it?: Value): Written[] => (it ? [{ file, value: it }] : []);
  const inText = (text: Written) =>
    documentsInText(text, strict).map((it) => ({ ...text, value: it }));
  const missing = ({ line }: Value): Written[] => {
    const message = 'The values that this names are not at hand.';
    finds.unread({ file: file.label, place: `line ${line}`, message });
    return inline(holeAt(line));
  };
  const opened = (path: string) => {
    const found = disk.listed(path, []);
    if (!found) return undefined;
    listed.add(found.label);
    return documentsOf(found, strict).map((it) => ({ file: found, value: it }));
  };
  const beside = (name: string) => opened(posix.join(posix.dirname(file.label), name));
  const fileOrMap = (it: Value) => {
    if (it.kind === 'hole') return missing(it);
    const name = textOf(it);
    // Terraform has the text where others name a file.
    if (name !== undefined && /\.(?:tf|tofu)(?:\.json)?$/.test(file.label))
      return inText({ file, value: it });
    return name === undefined ? inline(it) : (beside(name) ?? missing(it));
  };
  // As with `--set`, Helm decides the type.
  const set = (it: Value, key = 'name') => {
    const steps = textAt(it, key)?.match(/\[\d+\]|(?:\\.|[^.[\\])+/g);
    const path = steps?.map((step) =>
      step.startsWith('[') ? undefined : step.replace(/\\(.)/g, '$1'),
    );
    return path ? inline(pathValue(path, holeAt(it.line))) : missing(it);
  };
  const listAt = (...path: string[]) => {
    const list = fieldOf(entry, ...path);
    return list?.kind === 'list' ? list.items : list && !isNull(list) ? [list] : [];
  };

  function fromCluster(source: Value): Written[] {
    if (fieldOf(source, 'targetPath')) return set(source, 'targetPath');
    const key = textAt(source, 'valuesKey') ?? 'values.yaml';
    const texts = documents
      .filter((it) => textAt(it.value, 'kind') === textAt(source, 'kind'))
      .filter((it) => textAt(it.value, 'metadata', 'name') === textAt(source, 'name'))
      .flatMap((it) => {
        const text = fieldOf(
          it.value,
          textAt(source, 'kind') === 'Secret' ? 'stringData' : 'data',
          key,
        );
        return text?.kind === 'scalar' ? { ...it, value: text } : [];
      });
    const [only, other] = texts;
    if (only) return other ? missing(source) : inText(only);
    return generated(textAt(source, 'name'), key) ?? missing(source);
  }

  /** The file from which a kustomization beside this one makes a ConfigMap's or a Secret's key. */
  function generated(name: string | undefined, key: string): Written[] | undefined {
    const path = documents
      .filter((it) => posix.dirname(it.file.label) === posix.dirname(file.label))
      .flatMap((it) =>
        ['configMapGenerator', 'secretGenerator'].flatMap((list) =>
          itemsOf(fieldOf(it.value, list)),
        ),
      )
      .filter((it) => textAt(it, 'name') === name)
      .flatMap((it) => itemsOf(fieldOf(it, 'files')))
      .map((it) => textOf(it)?.split('=') ?? [])
      .find(([first = '']) => posix.basename(first) === key)
      ?.at(-1);
    return path === undefined ? undefined : beside(path);
  }

  const group = textAt(value, 'apiVersion') ?? '';
  if (group.startsWith('helm.toolkit.fluxcd.io/'))
    return [
      ...itemsOf(fieldOf(value, 'spec', 'valuesFrom')).flatMap(fromCluster),
      ...inline(fieldOf(value, 'spec', 'values')),
    ];
  if (group.startsWith('argoproj.io/'))
    return [
      // Only `$name/` leads out of the chart, to the top of a repository.
      ...listAt('helm', 'valueFiles').flatMap((it) => {
        const [, path] = /^\$[\w-]+\/(.+)/.exec(textOf(it) ?? '') ?? [];
        return (path === undefined ? undefined : opened(path)) ?? missing(it);
      }),
      ...inline(fieldOf(entry, 'helm', 'values')).flatMap((it) =>
        it.value.kind === 'hole' ? missing(it.value) : inText(it),
      ),
      ...inline(fieldOf(entry, 'helm', 'valuesObject')),
      ...listAt('helm', 'parameters').flatMap((it) => set(it)),
    ];
  if (itemsOf(fieldOf(value, 'dependencies')).includes(entry)) {
    const key = textAt(entry, 'alias') ?? textAt(entry, 'name') ?? '';
    const others = documents.filter(
      ({ file: { label } }) =>
        posix.dirname(label) === posix.dirname(file.label) &&
        /^values[-_.].+\.ya?ml$/.test(posix.basename(label)),
    );
    for (const it of others) listed.add(it.file.label);
    return [...(beside('values.yaml') ?? []), ...others].flatMap((it) => {
      const own = fieldOf(it.value, key);
      // The parent's `condition` reads it, and the subchart need not know it.
      if (own?.kind !== 'object') return [];
      const fields = [...own.fields].filter(
        ([name]) => `${key}.${name}` !== textAt(entry, 'condition'),
      );
      return { ...it, value: { ...own, fields: new Map(fields) } };
    });
  }
  return [
    ...[fieldOf(entry, 'valuesFile') ?? [], fieldOf(entry, 'valuesInline') ?? []].flat(),
    ...listAt('additionalValuesFiles'),
    ...listAt('values'),
  ]
    .flatMap(fileOrMap)
    .concat(
      ['set', 'set_list', 'set_sensitive'].flatMap((it) => listAt(it)).flatMap((it) => set(it)),
    );
}
