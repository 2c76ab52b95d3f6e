import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Mention } from '../../values/mention.ts';
import type { Value } from '../../values/tree.ts';

/**
 * Whether a change affects what is written. `may` is for what is known only when a program runs,
 * and `note` for what needs no edit.
 */
export type Touch = 'yes' | 'may' | 'note' | 'no';

/** A symbol, a property or a value of a named type, as one of the user's files has it. */
export interface Place {
  mention: Mention;
  /** The newer release, whose schema the value must now meet. */
  release: Release;
  /** Undefined where the file leaves the property out. */
  value?: Value;
  /** An expression or another file decides whether the property is there. */
  isHidden?: boolean;
  /** What the newer release has here: a property, a symbol's list of them, or nothing. */
  now?: Property;
  fields?: Property[];
  type?: TypeRef;
}

export const when = (isTouched: boolean): Touch => (isTouched ? 'yes' : 'no');

export const atMostMay = (touch: Touch): Touch => (touch === 'yes' ? 'may' : touch);
