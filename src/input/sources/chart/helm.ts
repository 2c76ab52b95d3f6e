import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { newScratchFolder } from '../cache.ts';
import type { SourceContext } from '../source.ts';
import { runTool, ToolError } from '../tool.ts';
import type { MissingDependency } from './dependencies.ts';
import type { Chart } from './files.ts';

export const valuesHint =
  'Put the values that its CRDs need in a file, and name that as `helmValues` in provdoc.yaml.';

/**
 * Helm follows links and knows nothing of git, so it gets a copy of the files that may be read.
 * It renders nothing while a dependency is missing, so an empty chart stands in for each.
 */
export async function copyChart(
  files: SourceFile[],
  missing: MissingDependency[],
  context: SourceContext,
): Promise<string> {
  const copy = await newScratchFolder(context);
  async function placeOf(path: string): Promise<string> {
    await mkdir(dirname(join(copy, path)), { recursive: true });
    return join(copy, path);
  }
  for (const { name, folder } of missing.filter((it) => /^charts\/[^/]+$/.test(it.folder))) {
    const empty = JSON.stringify({ apiVersion: 'v2', name, version: '0.0.0' });
    await writeFile(await placeOf(`${folder}-missing/Chart.yaml`), empty);
  }
  for (const { path, location } of files) {
    if (location) await copyFile(location, await placeOf(path));
  }
  return copy;
}

/** What the user's own `helm template` makes of a chart's copy, by the file that it comes from. */
export async function renderChart(
  chart: Chart,
  copy: string,
  values?: string,
): Promise<SourceFile[]> {
  const { tree, label, prefix } = chart;
  const args = ['template', copy, '--include-crds', ...(values ? ['--values', values] : [])];
  const output = await runTool('helm', args, { label, cwd: tree.path }).catch((error: unknown) => {
    if (!(error instanceof ToolError)) throw error;
    throw new InputError({
      file: label,
      message: `This chart has to be rendered: ${error.reason}`,
      hint: error.isMissing
        ? 'Install Helm, or name a file that holds the output of `helm template CHART --include-crds`.'
        : 'Make `helm template` succeed on this chart. Values go in a file that `helmValues` names in provdoc.yaml.',
    });
  });
  const parts = output.split(/^(?=# Source: )/m);
  const byPath = groupBy(parts, (part) => /^# Source: [^/\n]*\/(.+)/.exec(part)?.[1] ?? 'output');
  return Array.from(byPath, ([path, own]) => ({
    // It is a template no longer, whatever braces its descriptions have.
    path: `${(prefix + path).replaceAll('/', '-')}.yaml`,
    label: renderedLabel(chart, path),
    text: () => own.join('---\n'),
  }));
}

/** Lines in messages count in Helm's output, and not in the template. */
export function renderedLabel({ label }: Chart, path: string): string {
  return `${label}/${path} (rendered)`;
}
