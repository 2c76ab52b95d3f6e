import { isProved } from '../model/knowledge.ts';
import type { Release } from '../model/release.ts';
import { isError } from '../values/finding.ts';
import { contextOf } from '../values/stored.ts';
import { validateSymbol } from '../values/validate.ts';
import { wordingOf } from '../values/wording.ts';
import type { Example, Field, Value } from './example.ts';
import { isUnstated } from './inputs.ts';
import { childrenOf, treeOfFields } from './tree.ts';

/** Why an example must not be shown, if it must not. Ask before showing any. */
export function doubtAbout(release: Release, { symbol, fields }: Example): string | undefined {
  const because = (reason: string) => `No example is generated, because ${reason}`;
  const advice = 'Add the provider’s schema to get one.';
  if (!isProved('properties', release, symbol)) {
    return because(`the docs do not prove the arguments’ names and types. ${advice}`);
  }
  const unsure = fields
    .flatMap(withFieldsBelow)
    .find(
      ({ property }) =>
        !isProved('properties', release, symbol, property) || isUnstated(release, property.type),
    );
  if (unsure) {
    return because(`the docs do not give the type of ${unsure.property.name}. ${advice}`);
  }
  const error = validateSymbol(contextOf(release), treeOfFields(fields), symbol).find(isError);
  if (!error) return undefined;
  const place = error.path.join('.') || symbol.name;
  return because(`the values tried do not meet the schema: ${place} ${wordingOf(error)}`);
}

function withFieldsBelow(field: Field): Field[] {
  const below = (value: Value): Field[] =>
    value.kind === 'object'
      ? value.fields.flatMap(withFieldsBelow)
      : childrenOf(value).flatMap(below);
  return [field, ...below(field.value)];
}
