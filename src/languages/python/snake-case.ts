import { partWords } from '../../model/names.ts';
import { remembering } from '../../values/remembering.ts';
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

export const snakeCase = remembering((name) => {
  const knowsPlurals = !namesWithoutPlurals.has(name);
  return keywordSafe(partWords(identifier(name), { knowsPlurals }).toLowerCase());
});
