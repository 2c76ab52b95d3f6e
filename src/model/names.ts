/** What is left of a name when the differences between languages are taken away. */
export function looseName(name: string): string {
  const lower = name.toLowerCase();
  // Unicode's classes are slow, and few names need them.
  return /^[a-z\d]*$/.test(lower) ? lower : lower.replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * Puts `_` where Pulumi starts a word. A capital starts one after a non-capital. So does the last
 * of a run of capitals (`podCIDRSet`), unless a digit (`SHA256`) or a plural `s` (`podIPs`) follows.
 */
export function partWords(name: string, { knowsPlurals = true } = {}): string {
  const wordStart = knowsPlurals
    ? /(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=[^\p{Lu}\p{Nd}s])/gu
    : /(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=[^\p{Lu}\p{Nd}])/gu;
  return name.replace(wordStart, '_$&');
}

/** The pieces between which a long name may wrap: after its dots, and between its words. */
export function wrappedPieces(name: string): string[] {
  return name.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[._])/);
}

/** The option that a person names: by its first name exactly, else by any of them loosely. */
export function findNamed<Option>(
  options: Option[],
  typed: string,
  namesOf: (option: Option) => string[],
): Option | undefined {
  return (
    options.find((option) => namesOf(option)[0] === typed) ??
    options.find((option) => typed && namesOf(option).map(looseName).includes(looseName(typed)))
  );
}
