// The words by which reports and policies name a change.

const comeAndGo = ['symbol', 'property', 'method', 'type', 'enum-value', 'api-version'] as const;

// prettier-ignore
const aspects = [
  'type', 'required', 'default', 'secret', 'replace', 'deprecation', 'constraint', 'rule', 'scope',
  'served', 'storage', 'nesting', 'access', 'signature', 'kind', 'name', 'alias', 'metadata',
  'dependency', 'address', 'description', 'example',
] as const;

export const changeKinds = [
  ...comeAndGo.flatMap((thing) => [`${thing}-added`, `${thing}-removed`] as const),
  ...(['symbol-renamed', 'type-renamed'] as const),
  ...aspects.map((aspect) => `${aspect}-changed` as const),
];

export type ChangeKind = (typeof changeKinds)[number];

/** `overview` is the provider's own description and configuration; its token is the name. */
// prettier-ignore
export const subjectKinds = [
  'resource', 'component', 'dataSource', 'ephemeralResource', 'listResource', 'action',
  'stateStore', 'values', 'module', 'function', 'provider', 'type', 'overview', 'guide',
] as const;

export type SubjectKind = (typeof subjectKinds)[number];

export const symbolLists = ['inputs', 'outputs', 'state', 'listInputs', 'identity'] as const;

export type SymbolList = (typeof symbolLists)[number];

/** What exactly changed, within a kind: a constraint, or something about Pulumi's SDKs. */
// prettier-ignore
export const details = [
  'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength',
  'minItems', 'maxItems', 'minProperties', 'maxProperties', 'multipleOf', 'pattern', 'format',
  'enum', 'nullable', 'freeForm', 'embeddedResource',
  'plain', 'firstArgument', 'firstResult', 'typescriptOnly', 'referencedProvider',
] as const;

export type Detail = (typeof details)[number];

/** Whether fewer values are allowed than before, or more. */
export const directions = ['tighter', 'looser'] as const;

export type Direction = (typeof directions)[number];
