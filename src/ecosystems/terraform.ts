import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

export const terraform: Ecosystem = {
  ...defaults,
  label: 'Terraform',
  words: {
    ...defaults.words,
    release: 'a Terraform provider',
    inputs: 'Arguments',
    outputs: 'Attributes',
    secret: 'sensitive',
  },
  values: {
    ...defaults.values,
    // Terraform converts between texts and other scalars.
    accepts(value, type) {
      if (type === 'string') return true;
      if (typeof value !== 'string') return defaults.values.accepts(value, type);
      return (type === 'boolean' ? /^(?:true|false|1|0)$/ : /^-?[\d.]+$/).test(value);
    },
  },
};
