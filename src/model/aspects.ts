import type { SymbolKind } from './symbol.ts';

/** What some programs leave out of the schema that they export. */
export type Part = SymbolKind | 'identity';

/** Something that not every kind of source can say. */
export type Aspect =
  /** Which symbols there are. */
  | 'symbols'
  /** Whether there are any of this sort. */
  | Part
  /** Which properties a symbol has, with their types and flags. */
  | 'properties'
  /** Whether a `number` is an integer. */
  | 'integer'
  /** Whether `any` is `json`, and whether an asset may be an archive. */
  | 'json'
  | 'default'
  /** Allowed values, bounds, patterns, formats and rules. */
  | 'constraints'
  /** Whether a property of an object type, or of a function, is secret. */
  | 'nestedSecret'
  /** That the provider itself replaces a resource when a property changes. */
  | 'providerReplace'
  /** The tokens of types are guesses from their module and name. */
  | 'typeToken'
  /** The tokens of other providers' types and resources are guesses, and their versions absent. */
  | 'externalToken'
  /** Whether a setting in `configuration` is required. */
  | 'requiredConfiguration'
  /** Defaults and constants anywhere but on a resource's inputs, its input types and settings. */
  | 'outputDefault'
  /** That an input with no output of its name makes the SDK ask for replacement. */
  | 'inputReplace'
  /** A type's `typescriptRequired` for a side that nothing uses. */
  | 'typescriptRequired'
  /** What only an SDK's code holds: the tokens of symbols, secrets, aliases and replacement. */
  | 'code'
  /**
   * What Terraform's docs leave out: that an argument is also computed, state versions, identities,
   * and that a symbol is deprecated.
   */
  | 'undocumented'
  | 'discriminator'
  /** The members of a union among outputs. */
  | 'outputUnion'
  /** Whether a function's argument is required. */
  | 'requiredArgument'
  /** The default, constant and deprecation of a function's or method's argument. */
  | 'argumentDetail'
  /** A setting's type, secrecy and deprecation. */
  | 'settingDetail'
  /** Whether an `any`, or a type that a function takes, is `plain`. */
  | 'plain'
  /** Whether a property of an output, or an enum member, is deprecated. */
  | 'outputDeprecation'
  /** An enum member's name before a language cased it. */
  | 'enumName'
  /** Examples and names in languages other than the source's, whose spellings its text uses. */
  | 'otherLanguages'
  /** A Kubernetes kind's scope, names, versions, columns, subresources and own description. */
  | 'kindMetadata'
  /** Whether a Kubernetes object keeps the keys that it does not declare. */
  | 'pruning'
  /**
   * The finer points of a Kubernetes schema: that a list is a set, that a rule makes a property
   * immutable, that one with a default is required, and what is said of a list's or map's elements.
   */
  | 'schemaDetail';
