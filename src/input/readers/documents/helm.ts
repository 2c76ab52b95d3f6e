import { InputError, type Problem, type Warn } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';

export const helmTemplateFault = {
  message: 'This is a Helm template that has not been rendered.',
  hint: 'Run `helm template CHART --include-crds > crds.yaml`, with the values that turn its CRDs on, and read that file.',
};

export const helmAction = /\{\{[^{}\n]{0,200}(?:\.(?:Values|Release|Chart|Files)\b|\binclude ")/;
/** An action in the place of a key or a value. */
const bareAction = /^\s*(?:- |[\w./-]+: +)?\{\{/;

/**
 * Whether a file that failed to parse at a line, counted from 0, is a template. Braces alone prove
 * nothing, as descriptions have them too.
 */
export function isHelmTemplate(text: string, line: number): boolean {
  const suspects = text.split('\n', line + 1).slice(-2);
  return helmAction.test(text) || suspects.some((suspect) => bareAction.test(suspect));
}

/** Whether a file says what a chart is, or which values it takes. */
export function describesChart(path: string): boolean {
  return /(?:^|\/)(?:(?:Chart|requirements|values)\.yaml|values\.schema\.json)$/.test(path);
}

export function isChartTemplate(file: SourceFile): boolean {
  return /(?:^|\/)templates\//.test(file.path) && file.text().includes('{{');
}

/** A chart can be documented without its templates only if it also has plain CRDs. */
export function leaveOutTemplates(faults: Problem[], hasPlainCrds: boolean, warn: Warn): void {
  if (faults.length > 0 && !hasPlainCrds) throw new InputError(faults);
  for (const file of new Set(faults.map((fault) => fault.file))) {
    const message = 'This Helm template has not been rendered, so its CRDs are left out.';
    warn({ file, message, hint: helmTemplateFault.hint });
  }
}
