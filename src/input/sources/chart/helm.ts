import { groupBy } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { runTool, ToolError } from '../tool.ts';

export interface Chart {
  /** Where it is on this machine. */
  folder: string;
  label: string;
  /** What the paths of its files start with: nothing, or a folder and a slash. */
  prefix: string;
}

export const valuesHint =
  'Put the values that its CRDs need in a file, and name that as `helmValues` in provdoc.yaml.';

/** What the user's own `helm template` makes of a chart, by the file that it comes from. */
export async function renderChart(chart: Chart, values?: string): Promise<SourceFile[]> {
  const { folder, label } = chart;
  const args = ['template', folder, '--include-crds', ...(values ? ['--values', values] : [])];
  const output = await runTool('helm', args, { label, cwd: folder }).catch((error: unknown) => {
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
    path: `${path.replaceAll('/', '-')}.yaml`,
    label: renderedLabel(chart, path),
    text: () => own.join('---\n'),
  }));
}

/** Lines in messages count in Helm's output, and not in the template. */
export function renderedLabel({ label }: Chart, path: string): string {
  return `${label}/${path} (rendered)`;
}
