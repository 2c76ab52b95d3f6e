import type { Choice } from '../../../model/constraints.ts';
import type { Mapping } from '../documents/mapping.ts';

type Option = Choice['options'][number];

export const combinators = [
  { keyword: 'oneOf', count: 'exactlyOne' },
  { keyword: 'anyOf', count: 'atLeastOne' },
  { keyword: 'not', count: 'none' },
] as const;

type Combinator = (typeof combinators)[number];

/** Undefined unless the combinator is only about which of an object's properties are set. */
export function readChoice(schema: Mapping, { keyword, count }: Combinator): Choice | undefined {
  const options = branchesOf(schema, keyword).map(optionOf);
  return options.every((option) => option !== undefined) ? { count, options } : undefined;
}

export function branchesOf(schema: Mapping, keyword: Combinator['keyword']): Mapping[] {
  return keyword === 'not' ? excludedBranches(schema) : schema.mappings(keyword);
}

function excludedBranches(schema: Mapping): Mapping[] {
  if (!schema.has('not')) return [];
  const excluded = schema.mapping('not');
  return excluded.keys().join() === 'anyOf' ? excluded.mappings('anyOf') : [excluded];
}

/** Undefined for a branch that asks for anything but the presence or absence of properties. */
function optionOf(branch: Mapping): Option | undefined {
  const forbidden: string[] = [];
  for (const excluded of excludedBranches(branch)) {
    const [name, ...others] = excluded.texts('required');
    if (name === undefined || others.length > 0 || excluded.has('not')) return undefined;
    if (!checksPresenceOnly(excluded)) return undefined;
    forbidden.push(name);
  }
  const required = branch.texts('required');
  const isEmpty = required.length + forbidden.length === 0;
  return isEmpty || !checksPresenceOnly(branch) ? undefined : { required, forbidden };
}

function checksPresenceOnly(branch: Mapping): boolean {
  const properties = branch.mapping('properties');
  return (
    branch.keys().every((key) => ['required', 'not', 'properties'].includes(key)) &&
    properties.keys().every((name) => properties.mapping(name).keys().length === 0)
  );
}
