// Values files that no document lists.
import { posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import { fieldOf, fieldsOf, textAt } from '../../../values/tree.ts';
import type { Written } from '../kubernetes/documents.ts';
import { isKustomization } from '../kubernetes/kustomize.ts';
import type { Surroundings } from './layer-reader.ts';
import type { Install } from './layers.ts';

/** The files that the user names, or that their name or place ties to one of the charts. */
export function bareValues(
  charts: ApiSymbol[],
  declared: Pick<Install, 'chart' | 'at'>[],
  { documents, finds, disk, listed }: Surroundings,
): Install[] {
  const byName = groupBy(charts, (it) => ('chart' in it && it.chart?.name) || '');
  const names = [...byName.keys()];
  const homes = new Map(
    documents
      .filter(({ file }) => posix.basename(file.label) === 'Chart.yaml')
      .map(({ file, value }) => [posix.dirname(file.label), textAt(value, 'name')]),
  );
  const neighbours = groupBy(declared, ({ at }) => posix.dirname(at.file.label));
  const declaring = new Set(declared.map(({ at }) => at.file));
  const isBare = ({ file, value }: Written) =>
    value.kind === 'object' &&
    !(fieldOf(value, 'apiVersion') && fieldOf(value, 'kind')) &&
    posix.basename(file.label) !== 'Chart.yaml' &&
    !isKustomization(file) &&
    !declaring.has(file) &&
    !listed.has(file.label);
  const bare = [...groupBy(documents.filter(isBare), (it) => it.file)];
  const namedCount = bare.filter(([file]) => disk.isNamed(file)).length;

  return bare.flatMap(([file, layers]): Install[] => {
    const { dir, name: stem } = posix.parse(file.label);
    const [folder, isNamed] = [dir || '.', disk.isNamed(file)];
    // A chart's own file has its defaults.
    if (homes.has(folder) && stem === 'values' && !isNamed) return [];
    const keys = layers.flatMap(({ value }) => fieldsOf(value).map(([key]) => key));
    const alike = names.filter((name) => resembles(keys, byName.get(name) ?? []));
    const isValues = /values/i.test(stem) || /(?:^|\/)(?:ci|values)$/.test(folder);
    const words = [
      ...folder.split('/'),
      ...stem.replace(/^values[-_.]|[-_.]values\b.*/, '').split('.'),
    ];
    const beside = new Set(neighbours.get(folder)?.map((it) => it.chart));
    const home = homes.get(folder.replace(/(?:^|\/)ci$/, '') || '.');
    const tied =
      home ??
      (beside.size === 1 && isValues ? [...beside][0] : undefined) ??
      words.findLast((it) => names.includes(it));
    const [only, other] = names.length === 1 ? names : alike;
    const fits = tied !== undefined && (isNamed || isValues || alike.includes(tied));
    const chart = fits ? tied : isNamed && other === undefined ? only : undefined;
    const [at] = layers;
    if (chart !== undefined && byName.has(chart))
      return [{ chart, object: chart, at, layers, isOpen: !isNamed || namedCount > 1 }];
    if (isNamed || (!fits && alike.length > 0))
      finds.unread({
        file: file.label,
        message: `This file may hold values${alike.length > 0 ? ` of ${alike.join(' or ')}` : ''}, but nothing ties it to a chart that is being checked.`,
        hint: 'Check the file by its own path against one chart, or pass over it with `--exclude`.',
      });
    return [];
  });
}

/** Most of its keys are the chart's. One key alone says little. */
function resembles(keys: string[], versions: ApiSymbol[]): boolean {
  const known = new Set(versions.flatMap(({ inputs }) => inputs.map(({ name }) => name)));
  const count = keys.filter((key) => known.has(key)).length;
  return count > 1 && count > keys.length / 2;
}
