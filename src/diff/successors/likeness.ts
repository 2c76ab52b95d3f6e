// No schema records a rename or a move, so a successor is only ever shown as likely. There are three
// searches, as what counts as evidence differs with how far a field may have gone:
// - `in-list.ts`: beside or below the removed field. It needs the same type, and names one or none.
// - `out-of-parent.ts`: up or sideways, among the changes that the first search left open.
// - `in-values.ts`: anywhere in a chart's values, which have no sure types. It may name several.
import type { Property } from '../../model/property.ts';

/** A property, and the names that lead to it. */
export interface Place {
  property: Property;
  path: string[];
}

export function areDescribedAlike(old: Place, candidate: Place): boolean {
  const { description } = old.property;
  return Boolean(description) && description === candidate.property.description;
}

export function pathKey(path: string[]): string {
  return path.join('\0');
}

export function replacedBy(path: string[]): string {
  return `Removed, and probably replaced by \`${path.join('.')}\`.`;
}

/** Many unrelated objects have a field of such a name. */
export function isCommonName(name: string): boolean {
  return /^(?:name|id|type|kind|key|value|enabled|description)$/.test(name);
}
