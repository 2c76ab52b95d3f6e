type Repair = (source: string) => string;

/** Applied to a whole description, before its fences are looked for. */
const sourceRepairs: Repair[] = [
  (source) => source.replace(/\r\n?/g, '\n').replaceAll('<break>', '\n'),
  // The bridge unfences the code in import sections, leaving the tag as a paragraph.
  (source) => source.replace(/^(?:bash|sh|shell|console)\n\n(?=```)/gm, ''),
  (source) =>
    source.replace(
      /^(?:hcl|terraform)\n\n(import \{\n(?:[ \t].*\n|\n)*\})$/gm,
      (_, code: string) => `\`\`\`hcl\n${code.replaceAll('\n\n', '\n')}\n\`\`\``,
    ),
  (source) =>
    /^#+ +Example/im.test(source)
      ? source
      : source.replace('{{% examples %}}', '\n## Examples\n$&'),
];

/** Any other is an author's text, such as a placeholder in a template. */
const pulumiShortcode =
  /\{\{% *\/? *(?:examples?|chooser|choosable|notes?|ref)\b[^{}\n]*%\}\}|\{\{< *\/? *chooser\b[^{}\n]*>\}\}/g;

/** Applied to the text between fences. */
const proseRepairs: Repair[] = [
  (prose) => prose.replace(pulumiShortcode, ''),
  // A callout directly under a line of text would continue that paragraph.
  (prose) => prose.replace(/\n(?=[~!]> |-> \*\*)/g, '\n\n'),
];

export function repairSource(source: string): string {
  return sourceRepairs.reduce((result, repair) => repair(result), source);
}

export function repairProse(prose: string): string {
  return proseRepairs.reduce((result, repair) => repair(result), prose);
}

/** A comment that opens a line may span paragraphs, which the parser's inline comments cannot. */
export function dropBlockComments(prose: string): string {
  return prose.replace(/^<!--[^]*?(-->|$(?![^]))/gm, (comment, end: string) =>
    end ? '' : comment,
  );
}
