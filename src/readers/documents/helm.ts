export const helmTemplateFault = {
  message: 'This is a Helm template that has not been rendered.',
  hint: 'Run `helm template CHART --include-crds > crds.yaml`, with the values that turn its CRDs on, and read that file.',
};

const helmAction = /\{\{[^{}\n]{0,200}(?:\.(?:Values|Release|Chart|Files)\b|\binclude ")/;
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
