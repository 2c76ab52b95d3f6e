import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

export const kubernetes: Ecosystem = {
  ...defaults,
  label: 'Kubernetes',
  words: {
    ...defaults.words,
    release: 'a set of Kubernetes kinds',
    module: 'API group',
    inputs: 'Fields',
    outputs: 'Status',
  },
  values: { ...defaults.values, presetOf: (property) => property.default },
};
