/** Alphabetical order that ignores case first and is the same in every locale. */
export function compareNames(left: string, right: string): number {
  return compareText(left.toLowerCase(), right.toLowerCase()) || compareText(left, right);
}

function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

type Listed = Record<'module' | 'name' | 'token', string>;

/** The order of a release's symbols. */
export function compareSymbols(left: Listed, right: Listed): number {
  return (
    compareNames(left.module, right.module) ||
    compareNames(left.name, right.name) ||
    compareNames(left.token, right.token)
  );
}
