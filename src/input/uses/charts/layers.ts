import { posix } from 'node:path';
import { fieldOf, itemsOf, pathValue, textOf, type Value } from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import { documentsInText, documentsOf, textAt, type Written } from '../kubernetes/documents.ts';
import type { Finds } from '../user-file.ts';

export interface Surroundings {
  documents: Written[];
  finds: Finds;
  disk: UserFiles;
}

/** The values that a document gives a chart, in rising precedence. `entry` names the chart. */
export function layersOf({ file, value }: Written, entry: Value, around: Surroundings): Written[] {
  const { documents, finds, disk } = around;
  const inline = (it?: Value): Written[] => (it ? [{ file, value: it }] : []);
  const inText = (text: Written) =>
    documentsInText(text, finds).map((it) => ({ ...text, value: it }));
  const missing = ({ line }: Value): Written[] => {
    const message = 'The values that this names are not at hand.';
    finds.unread({ file: file.label, place: `line ${line}`, message });
    return [];
  };
  const opened = (path: string) => {
    const found = disk.listed(path, []);
    return found && documentsOf(found, finds).map((it) => ({ file: found, value: it }));
  };
  const beside = (name: string) => opened(posix.join(posix.dirname(file.label), name));
  const fileOrMap = (it: Value) => {
    const name = textOf(it);
    return name === undefined ? inline(it) : (beside(name) ?? missing(it));
  };
  // As with `--set`, Helm decides the type.
  const set = (it: Value, key = 'name') => {
    const steps = textAt(it, key)?.match(/\[\d+\]|(?:\\.|[^.[\\])+/g);
    const path = steps?.map((step) =>
      step.startsWith('[') ? undefined : step.replace(/\\(.)/g, '$1'),
    );
    return inline(path && pathValue(path, { kind: 'hole', line: it.line }));
  };
  const listAt = (...path: string[]) => itemsOf(fieldOf(entry, ...path));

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
    return only && !other ? inText(only) : missing(source);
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
    return (beside('values.yaml') ?? []).flatMap((it) => {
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
    .concat(listAt('set').flatMap((it) => set(it)));
}
