import { dump } from 'js-yaml';
import type { Choice } from '../../../model/constraints.ts';
import type { Mapping } from '../documents/mapping.ts';
import { literalOf, nonEmpty } from './literals.ts';

type Option = Choice['options'][number];

const combinators = [
  { keyword: 'oneOf', count: 'exactlyOne', demand: 'Must match exactly one of these schemas' },
  { keyword: 'anyOf', count: 'atLeastOne', demand: 'Must match at least one of these schemas' },
  { keyword: 'not', count: 'none', demand: 'Must not match this schema' },
] as const;

type Keyword = (typeof combinators)[number]['keyword'];

/** What `oneOf`, `anyOf` and `not` say about which of an object's properties are set. */
export function readChoices(schema: Mapping): Choice[] {
  return combinators.flatMap(({ keyword, count }) => {
    const options = schema.has(keyword) && optionsOf(schema, keyword);
    return options ? [{ count, options }] : [];
  });
}

/** The conditions that are neither a choice nor a union of types, as paragraphs of Markdown. */
export function describeOtherConditions(schema: Mapping): string[] {
  return combinators.flatMap(({ keyword, demand }) => {
    if (!schema.has(keyword) || optionsOf(schema, keyword)) return [];
    if (branchesOf(schema, keyword).every((branch) => branch.has('type'))) return [];
    const yaml = dump(literalOf(schema.raw[keyword], undefined), { flowLevel: 3, lineWidth: -1 });
    return [`${demand}:`, `\`\`\`yaml\n${yaml}\`\`\``];
  });
}

function optionsOf(schema: Mapping, keyword: Keyword): Option[] | undefined {
  const options = branchesOf(schema, keyword).map(optionOf);
  return options.every((option) => option !== undefined) ? nonEmpty(options) : undefined;
}

function branchesOf(schema: Mapping, keyword: Keyword): Mapping[] {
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
