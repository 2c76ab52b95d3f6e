import type { JsonValue, Property, Scalar } from '../model/property.ts';
import type { PrimitiveName } from '../model/types.ts';

/**
 * What is particular to the tool that a provider is for. Other code asks its ecosystem what to do,
 * and never which one it is. Each starts from `defaults` and says where it differs.
 */
export interface Ecosystem {
  label: string;
  /** The words that the tool's users know. */
  words: Record<'release' | 'module' | 'inputs' | 'outputs' | 'secret', string>;
  values: ValueRules;
}

/** How the tool reads what its users write. */
export interface ValueRules {
  /** Whether a scalar is of a type, or is converted to it. */
  accepts: (value: Scalar | null, type: PrimitiveName) => boolean;
  /** What takes the place of a property that is left out, before anything is checked. */
  presetOf: (property: Property) => JsonValue | undefined;
  /** Whether a path in users' code can lead to an input or an output alike. */
  hasOneList: boolean;
}
