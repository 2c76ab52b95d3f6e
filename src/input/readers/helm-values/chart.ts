// Gathers the values of a chart and of its subcharts.
import { posix } from 'node:path';
import type { Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { Mapping } from '../documents/mapping.ts';
import { parseDocuments } from '../documents/parse.ts';
import { readDefaults } from './defaults.ts';
import { keyAt, keyOf, merged, type Key } from './key.ts';
import { jsonTypeOf, schemaOf, type Schema } from './schema.ts';

interface ChartValues {
  root: Key;
  schema: Schema;
}

/** `chart` is the content of a Chart.yaml among the files. */
export function readChart(chart: Mapping, files: SourceFile[], warn: Warn): ChartValues {
  const folder = posix.dirname(chart.file.path);
  const fileAt = (name: string) => files.find(({ path }) => path === posix.join(folder, name));
  const parse = (file?: SourceFile) =>
    file?.text().trim() ? parseDocuments(file, file.text(), warn) : [];
  const values = fileAt('values.yaml');
  const root = values ? readDefaults(values) : keyOf();

  const subcharts = files
    .filter(({ path }) => posix.basename(path) === 'Chart.yaml')
    .filter(({ path }) => posix.join(path, '../..') === posix.join(folder, 'charts'))
    .flatMap(parse);
  const listed = [chart, ...parse(fileAt('requirements.yaml'))].flatMap((it) =>
    it.mappings('dependencies'),
  );
  const isLike = (one: Mapping) => (other: Mapping) => one.text('name') === other.text('name');
  // Helm also installs a subchart that nothing lists.
  for (const dependency of [...listed, ...subcharts.filter((it) => !listed.some(isLike(it)))]) {
    const subchart = subcharts.find(isLike(dependency));
    addSubchart(root, dependency, subchart && readChart(subchart, files, warn));
  }
  return { root, schema: schemaOf(parse(fileAt('values.schema.json'))[0]) };
}

function addSubchart(root: Key, dependency: Mapping, values: ChartValues | undefined): void {
  const chart = dependency.text('name');
  const name = dependency.text('alias') ?? chart;
  if (name === undefined) return;
  const conditions = (dependency.text('condition')?.split(',') ?? []).map((path) =>
    path.trim().split('.'),
  );
  const tags = dependency.texts('tags');
  const flags = [...conditions, ...tags.map((tag) => ['tags', tag])];
  const key = merged(values?.root, keyAt(root, [name]));
  const switches = flags.length > 0 ? { conditions, tags } : undefined;
  key.subchart = { schema: values?.schema ?? [], isAtHand: values !== undefined, switches };
  key.description ??= `The values of the subchart \`${chart}\`.`;
  if (!values) key.description += '\n\nThe subchart was not read, so it may take more values.';
  root.keys.set(name, key);

  const global = values?.root.keys.get('global') ?? keyOf();
  root.keys.set('global', merged(withoutDefaults(global), keyAt(root, ['global'])));
  Object.assign(keyAt(root, ['global']), {
    type: 'object',
    description: keyAt(root, ['global']).description ?? 'Values that every subchart gets too.',
  });
  for (const path of flags) {
    // A map that is unknown already takes the switch.
    if (!values && path[0] === name && key.keys.size === 0) continue;
    const flag = keyAt(root, path);
    flag.type ??= 'bool';
    if (flag.value === undefined) flag.description ??= `Whether to install \`${name}\`.`;
  }
}

/** A subchart's `global` keys can be set from above, but its defaults do not flow up. */
function withoutDefaults({ description, type, value, keys }: Key): Key {
  const inner = [...keys].map(([name, key]) => [name, withoutDefaults(key)] as const);
  return { description, type: type ?? jsonTypeOf(value ?? null), keys: new Map(inner) };
}
