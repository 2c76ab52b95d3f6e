import type { Property } from '../model/property.ts';
import type { ObjectType } from '../model/types.ts';
import { phraseOf } from './words.ts';

const half = (names: string) => new RegExp(`^(?:${names})(?: secret)?(?: ref)?$`);

const logins = [
  [half('user|user ?name'), half('password')],
  [half('client id'), half('client secret')],
  [half('access key(?: id)?'), half('secret (?:access )?key')],
  [half('(?:client )?cert(?:ificate)?'), half('(?:client |private )?key')],
] as const;

/** Either half of a login is of no use alone. */
export function otherHalfOf(property: Property, { properties }: ObjectType): Property | undefined {
  const phrase = phraseOf(property);
  for (const [first, second] of logins) {
    const other = first.test(phrase) ? second : second.test(phrase) ? first : undefined;
    if (other) return properties.find((it) => other.test(phraseOf(it)));
  }
  return undefined;
}
