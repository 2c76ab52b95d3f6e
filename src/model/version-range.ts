// Terraform's version constraints, such as `>= 1.5, < 2.0` or `~> 5.0`.

export function allows(range: string, version: string): boolean {
  return range.split(',').every((rule) => !rule.trim() || meets(rule.trim(), version));
}

/** Whether a version that the older range allowed is now refused. An empty range allows all. */
export function isTighter(before: string, after: string): boolean {
  return edgesOf(before, after).some((it) => allows(before, it) && !allows(after, it));
}

export function overlap(...ranges: string[]): boolean {
  return edgesOf(...ranges).some((it) => allows(ranges.join(), it));
}

/** What ranges allow can change only at a bound, or at the next version after it. */
function edgesOf(...ranges: string[]): string[] {
  return (['0', ...ranges].join().match(/\d+(?:\.\d+)*/g) ?? []).flatMap((bound) => {
    const [major = 0, minor = 0, patch = 0] = bound.split('.').map(Number);
    return [bound, `${major}.${minor}.${patch + 1}`, `${major}.${minor + 1}`, `${major + 1}`];
  });
}

function meets(rule: string, version: string): boolean {
  const [, operator = '', bound = ''] = /^([~<>=!]*)\s*v?([\d.]*)/.exec(rule) ?? [];
  const [has, wanted] = [(version.match(/\d+/g) ?? []).map(Number), bound.split('.').map(Number)];
  const gaps = [0, 1, 2].map((at) => (has[at] ?? 0) - (wanted[at] ?? 0));
  const order = gaps.find(Boolean) ?? 0;
  // `~>` lets only the last number that it names rise.
  if (operator === '~>') return order >= 0 && !gaps.slice(0, wanted.length - 1).some(Boolean);
  if (operator === '!=') return order !== 0;
  return (operator || '=').includes(order === 0 ? '=' : order > 0 ? '>' : '<');
}
