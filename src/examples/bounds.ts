/** Optional inputs join a full example while it stays within this many nested objects and values. */
export const exampleBounds = { depth: 6, values: 80 } as const;

/** Required inputs pass those bounds, but not these, which only a runaway schema reaches. */
export const hardBounds = {
  depth: 16,
  values: 300,
  fields: 100,
  textLength: 4096,
  trials: 3000,
} as const;
