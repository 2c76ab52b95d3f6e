import { identifier, wordSet } from '../shared/identifiers.ts';

const keywords = wordSet(`
  False None True and as assert async await break class continue def del elif else except exec
  finally for from global if import in is lambda nonlocal not or pass print raise return try while
  with yield`);

/** Published before Pulumi learnt that an `s` can be an acronym's plural, and kept that way. */
const namesWithoutPlurals = wordSet('openXJsonSerDe GetPublicIPs GetUptimeCheckIPs');

export function keywordSafe(name: string): string {
  return keywords.has(name) ? `${name}_` : name;
}

/**
 * Pulumi's snake case. A capital starts a word after a non-capital. So does the last of a run of
 * capitals (`podCIDRSet`), unless a digit (`SHA256`) or a plural `s` (`podIPs`) follows the run.
 */
export function snakeCase(name: string): string {
  const wordStart = namesWithoutPlurals.has(name)
    ? /(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=[^\p{Lu}\p{Nd}])/gu
    : /(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=[^\p{Lu}\p{Nd}s])/gu;
  return keywordSafe(identifier(name).replace(wordStart, '_$&').toLowerCase());
}
