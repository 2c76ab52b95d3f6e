import type { Field, Secret, Value } from './example.ts';
import type { Place } from './place.ts';
import { childrenOf } from './tree.ts';
import { phraseOf, wordsOf } from './words.ts';

/** Schemas often leave the mark off these. */
const secretName =
  /(?:^| )(?:password|passphrase|(?:api|private|secret|secret access) key(?: pem)?|client secret|(?<!(?:client|continuation|idempotency|next|page|skip) )token)$/;

export function secretAt(place: Place, type: Secret['type']): Secret | undefined {
  if (place.draft.release.ecosystem === 'kubernetes') return undefined;
  const { name } = place.property;
  if (!place.isSecret && !(type === 'string' && secretName.test(phraseOf(name)))) return undefined;
  const isVague = /^(?:value|data|key|name|content|id|type)s?$/.test(name);
  const words = wordsOf(isVague ? `${place.parent} ${name}` : name);
  if (!/^[a-z]/.test(words[0] ?? '')) words.unshift('secret');
  const cased = words.map((word, at) => (at ? word.charAt(0).toUpperCase() + word.slice(1) : word));
  return { name: cased.join(''), type };
}

/** Lists the secrets of finished fields, and numbers those whose names clash in any casing. */
export function declareSecrets(fields: Field[]): Secret[] {
  const secrets = new Map<string, Secret>();
  const visit = (value: Value) => {
    childrenOf(value).forEach(visit);
    if (value.kind !== 'secret') return;
    const { secret } = value;
    const stem = secret.name;
    for (let count = 2; secrets.has(secret.name.toLowerCase()); count++)
      secret.name = `${stem}${count}`;
    secrets.set(secret.name.toLowerCase(), secret);
  };
  for (const { value } of fields) visit(value);
  return [...secrets.values()];
}
