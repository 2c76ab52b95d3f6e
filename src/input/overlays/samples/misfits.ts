import type { Release } from '../../../model/release.ts';
import type { Resource } from '../../../model/symbol.ts';
import { isError, type Finding } from '../../../values/finding.ts';
import { contextOf } from '../../../values/stored.ts';
import { holeAt, mapChildren, textOf, type Value } from '../../../values/tree.ts';
import { validateSymbol } from '../../../values/validate.ts';
import { asBoolean } from '../../readers/kubernetes/literals.ts';

/** What a script or the reader is meant to replace: `${NAME}`, `$(NAME)`, `<name>`, `...`, `{{ name }}`. */
const placeholder = /\$\{.+\}|\$\(.+\)|^\$[A-Z_]+$|<[\w -]+>|^\.\.\.$|\{\{.+\}\}/;

/** What the API server would hold against a sample, once its placeholders are replaced. */
export function misfitsOf(release: Release, kind: Resource, sample: Value): Finding[] {
  const context = contextOf(release);
  context.rules = {
    ...context.rules,
    convert: (value, type) => (type === 'boolean' ? (asBoolean(value) ?? value) : value),
  };
  return validateSymbol(context, withHoles(sample), kind).filter(isError);
}

function withHoles(value: Value): Value {
  return placeholder.test(textOf(value) ?? '') ? holeAt(value.line) : mapChildren(value, withHoles);
}
