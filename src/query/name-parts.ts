// How people write a path. The resolver follows its parts in a release, and search in its index.

const subscriptOrCall = /\[(?!['"])[^[\]]*\]|\(\)/g;
const part = /\[(?:'[^']*'|"[^"]*")\]|(?:(?!\[['"])[^.#])+/g;

/** `Route.rules[0].labels['a.b']` gives `Route`, `rules`, `labels` and `['a.b']`. */
export function partsOf(name: string): string[] {
  return name.trim().replace(subscriptOrCall, '').match(part) ?? [];
}

/** What is quoted in `['a.b']`: the name of a field, or a key of a map. */
export function keyIn(part: string): string | undefined {
  return /^\[['"](.*)['"]\]$/.exec(part)?.[1];
}

/** As in `ports.0.name` and `ports.*.name`. */
export function isIndex(part: string): boolean {
  return /^(?:\d+|\*)$/.test(part);
}

/** Only Terraform's types are named so, and code puts a block's label between them and a field. */
export function takesLabel(typeName: string): boolean {
  return /^[a-z][a-z\d-]*_[\w-]+$/.test(typeName);
}

/**
 * For search, which has no release to say what each part is: the name whole, and then also without
 * its indexes, without its keys, and without its label.
 */
export function plainerNames(name: string): string[] {
  const whole = partsOf(name);
  const isVersion = /\d\.\d+$/.test(name);
  const unindexed = whole.filter((each, at) => at === 0 || isVersion || !isIndex(each));
  const unkeyed = unindexed.filter((each) => keyIn(each) === undefined);
  const type = unkeyed.slice(0, -2).findIndex(takesLabel);
  const unlabelled = type === -1 ? unkeyed : unkeyed.toSpliced(type + 1, 1);
  const names = [whole, unindexed, unkeyed, unlabelled].map((parts) =>
    parts.map((each) => keyIn(each) ?? each).join('.'),
  );
  return [...new Set(names)];
}
