import { remembering } from '../../values/remembering.ts';
import { pascalCase } from '../shared/identifiers.ts';

/** A schema name as Go exports it. Initialisms stay as they are: `vpcId` gives `VpcId`. */
export const exported = remembering((name) =>
  pascalCase(name.replace(/^\$+/, '')).replace(/^[^\p{L}_]/u, '_$&'),
);
