import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

export const pulumi: Ecosystem = {
  ...defaults,
  label: 'Pulumi',
  words: { ...defaults.words, release: 'a Pulumi package' },
  values: {
    ...defaults.values,
    // Pulumi YAML makes a text of any scalar.
    accepts: (value, type) => type === 'string' || defaults.values.accepts(value, type),
    hasOneList: false,
  },
};
