import { defaults } from '../defaults.ts';
import type { ValueRules } from '../ecosystem.ts';

export const values: ValueRules = {
  ...defaults.values,
  mergesDefaults: true,
  // Any chart of the tree may read `global`, and Helm itself reads `tags`.
  isImplied: (path) => path.includes('global') || path[0] === 'tags',
};
