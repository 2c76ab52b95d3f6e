import { existsSync } from 'node:fs';
import { InputError, type Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { resemblesDefinition } from '../../readers/crd/recognise.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import { displayPath } from '../files.ts';
import { scanFolder } from '../folder.ts';
import { wholeFolder } from '../layout.ts';
import type { ReleaseFiles } from '../source.ts';
import { withoutActions } from './actions.ts';
import { renderChart } from './helm.ts';

const sampleFile = /^(?:examples?|samples)\//;
const imageFile = /\.(?:svg|png|jpe?g|webp|gif)$/i;

/** A chart with its templates made readable. Any other release stays as it is. */
export async function openChart(input: ReleaseFiles, values: string | undefined, warn: Warn): Promise<ReleaseFiles> {
  const { chartFolder, label } = input;
  if (!chartFolder) {
    if (values) warn({ file: label, message: 'This is no Helm chart, so `helmValues` is not used.' });
    return input;
  }
  const files = values ? await renderedWith(values, chartFolder, label) : await definitionsOf(input, chartFolder, warn);
  // What else the folder holds, or that it holds nothing, is for the readers to say.
  if (files.length === 0) return input;
  const folder = await scanFolder(chartFolder, { isCandidateFile: (name) => imageFile.test(name) });
  const own = [
    ...input.files.filter(({ path }) => path === 'Chart.yaml' || sampleFile.test(path)),
    ...wholeFolder(folder, displayPath).files.map((file) => ({ ...file, label: `${label}/${file.path}` })),
  ];
  const companions = new Map([...own, ...(input.companions ?? [])].map((it) => [it.path, it]));
  return { ...input, files, companions: [...companions.values()] };
}

async function renderedWith(values: string, folder: string, label: string): Promise<SourceFile[]> {
  if (!existsSync(values)) {
    throw new InputError({ file: displayPath(values), message: 'No such file of Helm values.' });
  }
  const files = (await renderChart(folder, label, values)).filter(holdsDefinition);
  if (files.length > 0) return files;
  throw new InputError({ file: label, message: 'With these values the chart has no CRD.', hint });
}

const hint = 'Give the values that turn its CRDs on in a file, and name that as `helmValues` in provdoc.yaml.';

/** Helm is asked only for the templates that cannot be read without it. */
async function definitionsOf(input: ReleaseFiles, folder: string, warn: Warn): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const unread: SourceFile[] = [];
  for (const file of input.files.filter(holdsDefinition)) {
    const text = /(?:^|\/)templates\//.test(file.path) ? plainTextOf(file) : file.text();
    if (text === undefined) unread.push(file);
    else files.push({ path: file.path, label: file.label, text: () => text });
  }
  // Without any, CRDs may still come from a helper template or a packaged dependency.
  if (unread.length === 0 && (files.length > 0 || input.incidental)) return files;

  let rendered: SourceFile[];
  try {
    rendered = (await renderChart(folder, input.label)).filter(holdsDefinition);
  } catch (error) {
    if (!(error instanceof InputError) || files.length === 0) throw error;
    error.problems.forEach(warn);
    rendered = [];
  }
  if (files.length + rendered.length === 0) {
    const message = 'With its default values this chart has no CRD.';
    throw new InputError({ file: input.label, message, hint });
  }
  const isFrom = (file: SourceFile) => (output: SourceFile) => output.label === `${input.label}/${file.path} (rendered)`;
  for (const file of unread.filter((it) => !rendered.some(isFrom(it)))) {
    warn({ file: file.label, message: 'This template gave no CRD, so it is left out.', hint });
  }
  return [...files, ...rendered.filter((output) => !files.some((file) => isFrom(file)(output)))];
}

function holdsDefinition(file: SourceFile): boolean {
  const text = file.text();
  return resemblesDefinition(file.path, text) && !/(?:^|\/)(?:tests|ci)\//.test(file.path);
}

function plainTextOf(file: SourceFile): string | undefined {
  const text = withoutActions(file.text());
  try {
    // An action in the metadata may have printed the whole spec.
    return text && parseYaml(text, file.label) && /^ *spec:/m.test(text) ? text : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
