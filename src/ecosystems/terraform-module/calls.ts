// How Terraform reads a call of a module, and what a change means for that call.
import { defaults } from '../defaults.ts';
import type { ChangeRules, ValueRules } from '../ecosystem.ts';
import { terraform } from '../terraform.ts';

export const values: ValueRules = {
  ...terraform.values,
  dropsUnknownAttributes: true,
  takesNull: true,
  hasOneList: false,
};

export const changes: ChangeRules = {
  ...defaults.changes,
  widens: terraform.changes.widens,
  whyAlike: (pair, event) =>
    pair.every(({ value = null }) => value === null)
      ? `${event}, but it is null either way.`
      : undefined,
  harmOfSecrecy: terraform.changes.harmOfSecrecy,
  harmOfNesting: terraform.changes.harmOfNesting,
  harmOfSets: 'a list loses its order and its repeats',
  harmOfRepeats: 'repeats that were dropped now count',
  whereabouts: (lists) => `In the ${lists.replace('inputs', 'variables')}.`,
};
