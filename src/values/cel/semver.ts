// Versions as Kubernetes' CEL reads them: strictly by Semantic Versioning 2.0.
const number = '0|[1-9]\\d*';
const tag = `(?:${number}|\\d*[a-zA-Z-][\\da-zA-Z-]*)`;
const build = '[\\da-zA-Z-]+';
const form = new RegExp(
  `^(${number})\\.(${number})\\.(${number})(?:-(${tag}(?:\\.${tag})*))?(?:\\+${build}(?:\\.${build})*)?$`,
);

export const isSemver = (text: string) => form.test(text);

export class Semver {
  /** Major, minor and patch. */
  readonly numbers: bigint[];
  /** The parts of a pre-release. */
  readonly tags: (bigint | string)[];

  constructor(text: string) {
    const match = form.exec(text);
    if (!match) throw new Error('The text is no version.');
    this.numbers = match.slice(1, 4).map(BigInt);
    this.tags = match[4]?.split('.').map((it) => (/^\d+$/.test(it) ? BigInt(it) : it)) ?? [];
  }

  compareTo(other: Semver): bigint {
    // A release comes after its pre-releases.
    const partsOf = ({ numbers, tags }: Semver) => [...numbers, tags.length > 0 ? 0n : 1n, ...tags];
    const [own, others] = [partsOf(this), partsOf(other)];
    for (const [at, a] of own.entries()) {
      const b = others[at];
      if (b === undefined) return 1n;
      if (typeof a !== typeof b) return typeof a === 'string' ? 1n : -1n;
      if (a !== b) return a < b ? -1n : 1n;
    }
    return own.length < others.length ? -1n : 0n;
  }
}
