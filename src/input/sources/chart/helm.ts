import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { groupBy } from '../../../model/maps.ts';
import { runTool, ToolError } from '../tool.ts';

/** What the user's own `helm template` makes of a chart, by the file that it comes from. */
export async function renderChart(folder: string, label: string, values?: string): Promise<SourceFile[]> {
  const args = ['template', folder, '--include-crds', ...(values ? ['--values', values] : [])];
  const output = await runTool('helm', args, { label, cwd: folder }).catch((error: unknown) => {
    if (!(error instanceof ToolError)) throw error;
    throw new InputError({
      file: label,
      message: `This chart has to be rendered: ${error.reason}`,
      hint: error.isMissing
        ? 'Install Helm, or name a file that holds the output of `helm template CHART --include-crds`.'
        : 'Give the values that it needs in a file, and name that as `helmValues` in provdoc.yaml.',
    });
  });
  const parts = output.split(/^(?=# Source: )/m);
  const byPath = groupBy(parts, (part) => /^# Source: [^/\n]*\/(.+)/.exec(part)?.[1] ?? 'output');
  return Array.from(byPath, ([path, own]) => ({
    // It is a template no longer, whatever braces its descriptions have.
    path: `${path.replaceAll('/', '-')}.yaml`,
    label: `${label}/${path} (rendered)`,
    text: () => own.join(''),
  }));
}
