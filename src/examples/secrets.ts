import { ecosystemOf } from '../ecosystems/index.ts';
import { groupBy } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { Field, Secret, Value } from './example.ts';
import type { Slot } from './slot.ts';
import { childrenOf } from './tree.ts';
import { phraseOf, sentenceOf, camelCase } from './words.ts';

/** Schemas often leave the mark off these. */
const secretName =
  /(?:^| )(?:password|passphrase|(?:api|client|private|secret|secret access) key(?: data)?|(?<!public )key pem|client secret|(?:basic|http) auth|(?<!(?:client|continuation|idempotency|next|page|skip) )token)$/;
/** These are secret when their description says so, and not when they only point to a secret. */
const doubtfulName = /(?:^| )(?:key|pem|auth|credential|secret)$/;
const secretProse = /\b(?:private key|password|credentials|shared secret)\b/i;
const pointerProse = /\b(?:path|file|name|ARN|ID|public|reference)\b/i;
const loginName = /(?:^| )(?:user|username|user name|login|access key|auth|credential|secret)$/;

function isCredential(property: Property): boolean {
  const phrase = phraseOf(property);
  if (secretName.test(phrase)) return true;
  if (!doubtfulName.test(phrase)) return false;
  const sentence = sentenceOf(property);
  return secretProse.test(sentence) && !pointerProse.test(sentence);
}

export function isPartOfLogin(property: Property): boolean {
  return property.secret === true || isCredential(property) || loginName.test(phraseOf(property));
}

export function secretAt(slot: Slot, type: Secret['type']): Secret | undefined {
  if (!ecosystemOf(slot.draft.release, slot.draft.symbol).examples.secretsFrom) return undefined;
  if (!slot.isSecret && !(type === 'string' && isCredential(slot.property))) return undefined;
  const { name } = slot.property;
  const isVague = /^(?:value|data|key|name|content|id|type)s?$/.test(name);
  return { name: nameOf(isVague ? `${slot.parent.name} ${name}` : name), type };
}

function nameOf(text: string): string {
  return camelCase(text).replace(/^(?![a-z])/, 'secret');
}

interface Use {
  secret: Secret;
  /** The names of the enclosing properties, outermost first. */
  parents: string[];
}

/** Lists the secrets of finished fields, under names that differ in any casing. */
export function declareSecrets(fields: Field[]): Secret[] {
  const uses: Use[] = [];
  const visit = (value: Value, name: string, parents: string[]) => {
    if (value.kind === 'secret') uses.push({ secret: value.secret, parents: [...parents] });
    else if (value.kind === 'object') {
      const path = [...parents, name];
      for (const field of value.fields) visit(field.value, field.property.name, path);
    } else for (const child of childrenOf(value)) visit(child, name, parents);
  };
  for (const { property, value } of fields) visit(value, property.name, []);
  nameAfterParents(uses);

  const secrets = new Map<string, Secret>();
  for (const { secret } of uses) {
    const stem = secret.name;
    for (let count = 2; secrets.has(secret.name.toLowerCase()); count++)
      secret.name = `${stem}${count}`;
    secrets.set(secret.name.toLowerCase(), secret);
  }
  return [...secrets.values()];
}

/** Puts parents in front of clashing names for as long as those can tell them apart. */
function nameAfterParents(uses: Use[]): void {
  for (const clashing of groupBy(uses, ({ secret }) => secret.name.toLowerCase()).values()) {
    if (new Set(clashing.map(({ parents }) => parents.join('.'))).size < 2) continue;
    for (const { secret, parents } of clashing) {
      const parent = parents.pop();
      if (parent === undefined || secret.name.startsWith(nameOf(parent))) continue;
      secret.name = nameOf(`${parent} ${secret.name}`);
    }
    nameAfterParents(clashing);
  }
}
