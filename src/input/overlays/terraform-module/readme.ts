const generatorMark = /<!--.*(TF_DOCS|TERRAFORM DOCS|TFDOC)|<a name="(input|output|requirement)_/;
const title =
  /^(?:Requirements|Providers|Modules|Resources|(?:Required |Optional )?Inputs|Variables|Outputs)\s*$/;
const generatedStart = /^(?:\| *name *\||No \w+\.|The following )/i;

/** A README without the sections that terraform-docs wrote. Its markers may enclose prose too. */
export function withoutGeneratedTables(readme: string): string {
  if (!generatorMark.test(readme)) return readme;
  const lines = readme.split(/\r?\n/);
  /** The depth of the heading whose section is being left out. */
  let skipped = 0;
  let isInCode = false;
  const kept = lines.filter((line, at) => {
    if (/^\s*```/.test(line)) isInCode = !isInCode;
    const [, marks = '', words = ''] = (!isInCode && /^(#+) +(.*)/.exec(line)) || [];
    if (/^<!-- *END/.test(line) || (marks && marks.length <= skipped)) skipped = 0;
    if (!skipped && title.test(words)) {
      const first = lines.slice(at + 1).find((it) => it.trim());
      if (generatedStart.test(first ?? '')) skipped = marks.length;
    }
    return !skipped;
  });
  return kept.join('\n');
}
