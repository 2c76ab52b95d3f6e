import { withLf } from '../../model/text.ts';
import { withSpansOnOneLine } from './language-spans.ts';

/** Applied to a whole description, before its fences are looked for. */
export function repairSource(source: string): string {
  const repaired = withLf(withSpansOnOneLine(source))
    .replaceAll('<break>', '\n')
    // The bridge keeps the title of Terraform's page, which only repeats the name.
    .replace(/^## # (?:\S+|<span [^<\n]*<\/span>)\n+/, '')
    // The bridge unfences the code in import sections, leaving the tag as a paragraph.
    .replace(/^(?:bash|sh|shell|console)\n\n(?=```)/gm, '')
    .replace(
      /^(?:hcl|terraform)\n\n(import \{\n(?:[ \t].*\n|\n)*\})$/gm,
      (_, code: string) => `\`\`\`hcl\n${code.replaceAll('\n\n', '\n')}\n\`\`\``,
    );
  const hasHeading = /^#+ +Example/im.test(repaired);
  return hasHeading ? repaired : repaired.replace('{{% examples %}}', '\n## Examples\n$&');
}

/** Any other is an author's text, such as a placeholder in a template. */
const pulumiShortcode =
  /\{\{% *\/? *(?:examples?|chooser|choosable|notes?|ref)\b[^{}\n]*%\}\}|\{\{< *\/? *chooser\b[^{}\n]*>\}\}/g;

/** Applied to the text between fences. */
export function repairProse(prose: string): string {
  // A callout directly under a line of text would continue that paragraph.
  return prose.replace(pulumiShortcode, '').replace(/\n(?=[~!]> |-> \*\*)/g, '\n\n');
}

/** A comment that opens a line may span paragraphs, which the parser's inline comments cannot. */
export function dropBlockComments(prose: string): string {
  return prose.replace(/^<!--[^]*?(-->|$(?![^]))/gm, (comment, end: string) =>
    end ? '' : comment,
  );
}
