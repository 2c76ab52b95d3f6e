import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { describesChart } from '../../readers/documents/helm.ts';
import type { Gap } from '../../readers/gaps.ts';
import { displayPath } from '../files.ts';
import { ownChartAmong } from '../repository/companions.ts';
import type { ReleaseFiles, SourceContext } from '../source.ts';
import { definitionsOf, holdsDefinition } from './definitions.ts';
import { type Chart, filesOf, withPackagesOpened } from './files.ts';
import { copyChart, renderChart, valuesHint as hint } from './helm.ts';

const gap: Gap = { message: 'Helm could not render all of this chart, so CRDs may be missing.' };

/** A release with the CRDs of its charts in place of their files, and the values of its own chart. */
export async function openChart(
  input: ReleaseFiles,
  values: string | undefined,
  context: SourceContext,
): Promise<ReleaseFiles> {
  const charts = chartsOf(input);
  const release = await withDefinitions(input, charts, values, context);
  if (charts.length === 0) return release;
  const isOfChart = ({ path }: SourceFile) =>
    describesChart(path) && charts.some(({ prefix }) => path.startsWith(prefix));
  const others = release.files.filter((file) => !isOfChart(file));
  const folder = ownChartAmong(
    charts.map(({ prefix }) => prefix),
    input.likelyProvider,
  );
  const own = charts.find(({ prefix }) => prefix === folder);
  return { ...release, files: [...others, ...(own ? await describingFilesOf(own) : [])] };
}

/** Those of its subcharts too, as if each were unpacked. */
async function describingFilesOf(chart: Chart): Promise<SourceFile[]> {
  return (await withPackagesOpened(filesOf(chart)))
    .filter(({ path }) => /^(?:charts\/[^/]+\/)*[^/]+$/.test(path) && describesChart(path))
    .map((file) => ({ ...file, path: chart.prefix + file.path }));
}

async function withDefinitions(
  input: ReleaseFiles,
  charts: Chart[],
  values: string | undefined,
  context: SourceContext,
): Promise<ReleaseFiles> {
  if (values) {
    if (charts[0]) return { ...input, files: await renderedWith(charts[0], values, context) };
    const message = 'This is no Helm chart, so `helmValues` is not used.';
    context.warn({ file: input.label, message });
  }
  let release = input;
  for (const chart of charts) {
    const isOwn = ({ path }: SourceFile) =>
      path.startsWith(chart.prefix) &&
      // A repository with a chart at its root has other folders too.
      (!input.checkout || chart.prefix !== '' || /^(?:crds|templates|charts)\//.test(path));
    if (!input.files.some(isOwn)) continue;
    // A chart may lie beside other releases, or share a folder with a schema of another kind.
    const isNamed = chart.prefix === '' && !input.incidental;
    const isAlone = input.files.every(isOwn);
    const found = await definitionsOf(chart, { isNamed, isAlone }, context);
    if (!found) {
      const isPart = ({ path }: SourceFile) =>
        ['templates/', 'charts/'].some((folder) => path.startsWith(chart.prefix + folder));
      release = { ...release, files: release.files.filter((file) => !isPart(file)) };
      continue;
    }
    const files = [...release.files.filter((file) => !isOwn(file)), ...found.files];
    if (files.length === 0 && !input.incidental) {
      const message = 'With its default values this chart has no CRD.';
      const problem = { file: chart.label, message, hint };
      if (!chart.tree.hasFile('values.yaml')) throw new InputError(problem);
      context.warn(problem);
    }
    release = { ...release, files, ...(!found.isWhole && { gap }) };
  }
  return release;
}

/** The outermost first. A chart inside another is a part of that. */
function chartsOf({ files, companions = [], tree: root }: ReleaseFiles): Chart[] {
  const charts: Chart[] = [];
  const candidates = [...files, ...companions]
    .filter(({ path }) => basename(path) === 'Chart.yaml')
    .sort((left, right) => left.path.length - right.path.length);
  for (const { path, label, location = '' } of candidates) {
    const prefix = path.slice(0, -'Chart.yaml'.length);
    const tree = root?.folder(prefix);
    if (tree?.path !== dirname(location)) continue;
    if (charts.some((outer) => prefix.startsWith(outer.prefix))) continue;
    charts.push({ tree, label: dirname(label), prefix });
  }
  return charts;
}

async function renderedWith(
  chart: Chart,
  values: string,
  context: SourceContext,
): Promise<SourceFile[]> {
  if (!existsSync(values)) {
    throw new InputError({ file: displayPath(values), message: 'No such file of Helm values.' });
  }
  const copy = await copyChart(filesOf(chart), [], context);
  const files = (await renderChart(chart, copy, values)).filter(holdsDefinition);
  if (files.length > 0) return files;
  const message = 'With these values the chart has no CRD.';
  throw new InputError({ file: chart.label, message, hint });
}
