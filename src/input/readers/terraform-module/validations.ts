import type { Constraints } from '../../../model/constraints.ts';
import type { JsonValue } from '../../../model/property.ts';
import { formulaOf, interpolated, namesIn } from '../../../values/hcl/formula.ts';
import { blocksOf, type Block } from '../../../values/hcl/index.ts';
import { fieldOf, hasHoles, itemsOf, textOf, toJson, type Value } from '../../../values/tree.ts';
import type { Code } from './declarations.ts';

/** A variable's validations: a list of allowed values, and the others as they are written. */
export function constraintsOf({ labels, body }: Block, { written }: Code): Constraints | undefined {
  let constraints: Constraints | undefined;
  for (const validation of blocksOf(body, 'validation', 0)) {
    const test = fieldOf(validation.body, 'condition');
    const values = constraints?.values ? undefined : allowedBy(test, labels);
    const said = fieldOf(validation.body, 'error_message');
    const message = (proseOf(said) ?? written(said))?.replace(/^"(.*)"$/s, '$1');
    const check = { condition: written(test)?.replace(/\s*\n\s*/g, ' ') ?? '', message };
    constraints ??= {};
    if (values) constraints.values = values;
    else (constraints.checks ??= []).push(check);
  }
  return constraints;
}

/** The list of a condition that is no more than `contains([…], var.NAME)`. */
function allowedBy(condition: Value | undefined, labels: string[]): JsonValue[] | undefined {
  const formula = formulaOf(condition);
  if (formula?.op !== 'call' || formula.name !== 'contains') return undefined;
  const [list, subject] = itemsOf(formula.given);
  const isOwn = namesIn(subject).join('.') === ['var', ...labels].join('.');
  return isOwn && list?.kind === 'list' && !hasHoles(list) ? list.items.map(toJson) : undefined;
}

/** A heredoc loses its margin, which Markdown would take for code. */
export function proseOf(value: Value | undefined): string | undefined {
  const formula = formulaOf(value);
  if (formula?.op !== 'compute' || formula.heredoc === undefined) return textOf(value);
  const margins = formula.heredoc.match(/^[ \t]*(?=\S)/gm) ?? [''];
  const width = Math.min(...margins.map((it) => it.length));
  const text = formula.heredoc.replace(new RegExp(`^[ \\t]{0,${width}}`, 'gm'), '');
  return text.replaceAll(interpolated, '…').trim();
}
