import { pascalCase } from '../shared/identifiers.ts';

/** A schema name as Go exports it. Initialisms stay as they are: `vpcId` gives `VpcId`. */
export function exported(name: string): string {
  return pascalCase(name.replace(/^\$+/, '')).replace(/^[^\p{L}_]/u, '_$&');
}
