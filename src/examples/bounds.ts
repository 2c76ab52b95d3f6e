/** Optional inputs join a full example while it stays within this many nested objects and values. */
export const exampleBounds = { depth: 6, values: 80 } as const;

export const minimalBounds = {
  /** Beyond those that are required. */
  values: 40,
  /** How many fields one object gets on the schema's evidence alone. */
  guesses: 3,
  /** How many fields are tried for one purpose. */
  tries: 12,
  variants: 50,
  /** A choice within more objects than this is a detail, and gets no variants. */
  variantDepth: 2,
} as const;

/** Required inputs pass those bounds, but not these, which only a runaway schema reaches. */
export const hardBounds = {
  depth: 16,
  values: 300,
  fields: 100,
  textLength: 4096,
  trials: 3000,
} as const;
