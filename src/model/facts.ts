/** Something that not every kind of source can say. */
export type Fact =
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
  | 'discriminator'
  /** The members of a union among outputs. */
  | 'outputUnion'
  /** An enum member's name before a language cased it. */
  | 'enumName'
  /** Examples and names in languages other than the source's, whose spellings its text uses. */
  | 'otherLanguages'
  /** A Kubernetes kind's scope, names, versions, columns, subresources and own description. */
  | 'kindMetadata'
  /**
   * The finer points of a Kubernetes schema: that a list is a set, that a rule makes a property
   * immutable, and what is said of a list's or map's elements.
   */
  | 'schemaDetail';
