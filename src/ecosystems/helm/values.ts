import { defaults } from '../defaults.ts';
import type { ValueRules } from '../ecosystem.ts';

export const values: ValueRules = {
  ...defaults.values,
  mergesDefaults: true,
  provesDemands: true,
  unlisted: 'is not among the values that the chart lists, so it may have no effect.',
  // Any chart of the tree may read `global`, and Helm itself reads `tags`.
  isImplied: (path) => path.includes('global') || path[0] === 'tags',
};
