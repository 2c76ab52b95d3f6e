import { formulaOf, interpolated } from '../../../values/hcl/formula.ts';
import { fieldOf, textOf, type Value } from '../../../values/tree.ts';
import type { Finds } from '../user-file.ts';
import { declarationsIn, type Declaration } from './folder.ts';

/** What a `generate` block of Terragrunt writes into its module, with the lines of its own file. */
export function generatedBy({ body, origin: { file } }: Declaration, finds: Finds): Declaration[] {
  const [path = '.tf', contents] = [textOf(fieldOf(body, 'path')), fieldOf(body, 'contents')];
  if (!contents || !/\.(?:tf|tofu)(?:\.json)?$/.test(path) || textOf(contents) === '') return [];
  const formula = formulaOf(contents);
  // A quoted string has one line, and HCL as we read it needs no line ends.
  const text =
    formula?.op === 'compute'
      ? formula.heredoc
      : textOf(contents)?.replace(/^\s*(?:#|\/\/).*|\n/gm, ' ');
  if (text === undefined) {
    finds.unread({
      file,
      place: `line ${contents.line}`,
      message: 'Only running Terragrunt would give this text.',
    });
    return [];
  }
  const isPartial = /(?:^|[/_])override\./.test(path);
  return declarationsIn({ label: file, text: '\n'.repeat(contents.line - 1) + text }, finds).map(
    (it) => ({ ...it, isPartial, body: withHoles(it.body) }),
  );
}

function withHoles(value: Value): Value {
  if (value.kind === 'list') return { ...value, items: value.items.map(withHoles) };
  if (value.kind !== 'object')
    return textOf(value)?.includes(interpolated) ? { kind: 'hole', line: value.line } : value;
  const known = [...value.fields].filter(([key]) => !key.includes(interpolated));
  const fields = new Map(known.map(([key, it]) => [key, withHoles(it)]));
  return { ...value, fields, isOpen: fields.size < value.fields.size };
}
