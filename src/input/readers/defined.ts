// A model must be the same after a trip through JSON, so readers leave out what says nothing.

/** Without the entries that are undefined. */
export function defined<Shape extends object>(shape: Shape): Shape {
  const given = {} as Shape;
  for (const key in shape) if (shape[key] !== undefined) given[key] = shape[key];
  return given;
}

export function unlessEmpty<Shape extends object>(shape: Shape): Shape | undefined {
  const given = defined(shape);
  return Object.keys(given).length > 0 ? given : undefined;
}

export function nonEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
