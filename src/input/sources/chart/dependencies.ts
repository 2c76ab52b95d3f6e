import { posix } from 'node:path';
import type { SourceFile } from '../../../model/source-file.ts';
import { at, isRecord, itemsOf } from '../../readers/documents/values.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import { unlessBad } from '../refusals.ts';

export interface MissingDependency {
  name: string;
  /** Where it would lie unpacked. */
  folder: string;
  /** Whether the default values turn it on. */
  isEnabled: boolean;
}

/** What the chart in a folder, or an enabled one below it, lists and does not hold. */
export function missingDependencies(
  files: SourceFile[],
  folder = '',
  parentValues: unknown[] = [],
): MissingDependency[] {
  const read = (name: string) => contentOf(files.find(({ path }) => path === folder + name));
  const listed =
    at(read('Chart.yaml'), 'dependencies') ?? at(read('requirements.yaml'), 'dependencies');
  if (!Array.isArray(listed)) return [];
  const values = [...parentValues, read('values.yaml')];
  const held = files.filter(
    ({ path }) => path === `${folder}charts/${posix.basename(posix.dirname(path))}/Chart.yaml`,
  );
  return listed.filter(isRecord).flatMap((dependency) => {
    const name = String(dependency.name);
    const isEnabled = isTurnedOn(dependency, values);
    const chart = held.find((file) => at(contentOf(file), 'name') === name);
    if (!chart) return { name, folder: `${folder}charts/${encodeURIComponent(name)}`, isEnabled };
    const key = typeof dependency.alias === 'string' ? dependency.alias : name;
    const given = values.map((each) => at(each, ...key.split('.')));
    return isEnabled ? missingDependencies(files, `${posix.dirname(chart.path)}/`, given) : [];
  });
}

/** The first condition that is set decides, and else the tags do. */
function isTurnedOn({ condition, tags }: Record<string, unknown>, values: unknown[]): boolean {
  const flagsAt = (paths: string[]) =>
    paths.flatMap(
      (path) =>
        values.map((each) => at(each, ...path.split('.'))).find((it) => typeof it === 'boolean') ??
        [],
    );
  const [decided] = flagsAt(typeof condition === 'string' ? condition.trim().split(',') : []);
  const tagged = flagsAt(itemsOf(tags).map((tag) => `tags.${String(tag)}`));
  return decided ?? (tagged.length === 0 || tagged.includes(true));
}

/** A broken file is for Helm and the readers to report. */
function contentOf(file?: SourceFile): unknown {
  return file && unlessBad(() => parseYaml(file.text(), file.label)[0]);
}
