import { formulaOf, interpolated } from '../../../values/hcl/formula.ts';
import {
  fieldOf,
  fieldsOf,
  holeAt,
  mapChildren,
  textAt,
  textOf,
  type Value,
  withFields,
} from '../../../values/tree.ts';
import { isTerraformCode } from '../../file-names.ts';
import type { Finds } from '../user-file.ts';
import { declarationsIn, type Declaration } from './folder.ts';

/** What a `generate` block of Terragrunt writes into its module, with the lines of its own file. */
export function generatedBy({ body, origin: { file } }: Declaration, finds: Finds): Declaration[] {
  const [path = '.tf', contents] = [textAt(body, 'path'), fieldOf(body, 'contents')];
  if (!contents || !isTerraformCode(path) || textOf(contents) === '') return [];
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
  if (textOf(value)?.includes(interpolated)) return holeAt(value.line);
  if (value.kind !== 'object') return mapChildren(value, withHoles);
  const known = fieldsOf(value).filter(([key]) => !key.includes(interpolated));
  const isOpen = known.length < value.fields.size;
  return mapChildren(withFields({ ...value, isOpen }, known), withHoles);
}
