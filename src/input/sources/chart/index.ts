import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError, type Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { resemblesDefinition } from '../../readers/crd/recognise.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import { displayPath } from '../files.ts';
import type { ReleaseFiles } from '../source.ts';
import { withoutActions } from './actions.ts';
import { renderChart, renderedLabel, valuesHint as hint, type Chart } from './helm.ts';

/** A release with the templates of its chart made readable. One without a chart stays as it is. */
export async function openChart(
  input: ReleaseFiles,
  values: string | undefined,
  warn: Warn,
): Promise<ReleaseFiles> {
  const chart = chartOf(input, values !== undefined);
  if (!chart) {
    const message = 'This is no Helm chart, so `helmValues` is not used.';
    if (values) warn({ file: input.label, message });
    return input;
  }
  if (values) return { ...input, files: await renderedWith(chart, values) };
  const own = input.files.filter(({ path }) => path.startsWith(chart.prefix));
  const definitions = own.filter(holdsDefinition);
  // A chart may lie beside other releases, or share a folder with a schema of another kind.
  if (definitions.length === 0 && (input.incidental || !own.some(isTemplate))) return input;
  const others = input.files.filter((file) => !own.includes(file));
  return { ...input, files: [...others, ...(await readable(chart, definitions, warn))] };
}

/** A repository's chart counts when the CRDs are taken from it, or values are given for it. */
function chartOf({ files, companions = [] }: ReleaseFiles, hasValues: boolean): Chart | undefined {
  const candidates = [...files.filter(({ path }) => path === 'Chart.yaml'), ...companions];
  for (const { path, label, location = '' } of candidates) {
    if (basename(location) !== 'Chart.yaml') continue;
    const prefix = path.slice(0, -'Chart.yaml'.length);
    if (!hasValues && !files.some((file) => file.path.startsWith(prefix))) continue;
    return { folder: dirname(location), label: dirname(label), prefix };
  }
  return undefined;
}

async function renderedWith(chart: Chart, values: string): Promise<SourceFile[]> {
  if (!existsSync(values)) {
    throw new InputError({ file: displayPath(values), message: 'No such file of Helm values.' });
  }
  const files = (await renderChart(chart, values)).filter(holdsDefinition);
  if (files.length > 0) return files;
  const message = 'With these values the chart has no CRD.';
  throw new InputError({ file: chart.label, message, hint });
}

/** Helm is asked only for what cannot be read without it. */
async function readable(
  chart: Chart,
  definitions: SourceFile[],
  warn: Warn,
): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const unread: SourceFile[] = [];
  for (const file of definitions) {
    const text = isTemplate(file) ? plainTextOf(file) : file.text();
    if (text === undefined) unread.push(file);
    else files.push({ path: file.path, label: file.label, text: () => text });
  }
  // Where no file has a CRD, a helper template or a packaged dependency may.
  if (unread.length === 0 && files.length > 0) return files;

  const rendered = await renderChart(chart).catch((error: unknown) => {
    if (!(error instanceof InputError) || files.length === 0) throw error;
    error.problems.forEach(warn);
    return [];
  });
  const outputs = rendered.filter(holdsDefinition);
  if (files.length + outputs.length === 0) {
    const message = 'With its default values this chart has no CRD.';
    throw new InputError({ file: chart.label, message, hint });
  }
  const gave = (file: SourceFile, output: SourceFile) =>
    output.label === renderedLabel(chart, file.path.slice(chart.prefix.length));
  for (const { label } of unread.filter((file) => !outputs.some((output) => gave(file, output)))) {
    warn({ file: label, message: 'This template gave no CRD, so it is left out.', hint });
  }
  return [...files, ...outputs.filter((output) => !files.some((file) => gave(file, output)))];
}

function isTemplate({ path }: SourceFile): boolean {
  return /(?:^|\/)templates\//.test(path);
}

function holdsDefinition(file: SourceFile): boolean {
  return !/(?:^|\/)(?:tests|ci)\//.test(file.path) && resemblesDefinition(file.path, file.text());
}

function plainTextOf(file: SourceFile): string | undefined {
  const text = withoutActions(file.text());
  // An action below the metadata may print the whole spec.
  if (text === undefined || !/^ *spec:/m.test(text)) return undefined;
  try {
    parseYaml(text, file.label);
    return text;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
