import type { Mapping } from '../documents/mapping.ts';
import type { Identify } from './tokens.ts';

/** What a definition needs to know of the package around it. */
export interface Scope {
  name: string;
  version: string | undefined;
  identify: Identify;
  types: Map<string, Mapping>;
  resources: Map<string, Mapping>;
  functions: Map<string, Mapping>;
}
