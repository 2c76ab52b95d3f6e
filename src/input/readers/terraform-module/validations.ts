import type { JsonValue } from '../../../model/property.ts';
import { formulaOf, namesIn } from '../../../values/hcl/formula.ts';
import { blocksOf, type Block } from '../../../values/hcl/index.ts';
import { fieldOf, hasHoles, itemsOf, toJson } from '../../../values/tree.ts';

/** The list of a validation whose whole condition is `contains([…], var.NAME)`. */
export function allowedValuesOf({ labels, body }: Block): JsonValue[] | undefined {
  for (const validation of blocksOf(body, 'validation', 0)) {
    const formula = formulaOf(fieldOf(validation.body, 'condition'));
    if (formula?.op !== 'call' || formula.name !== 'contains') continue;
    const [list, subject] = itemsOf(formula.given);
    const isOwn = namesIn(subject).join('.') === ['var', ...labels].join('.');
    if (isOwn && list?.kind === 'list' && !hasHoles(list)) return list.items.map(toJson);
  }
  return undefined;
}
