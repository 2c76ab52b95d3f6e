import type { Ecosystem } from './ecosystem.ts';

/** A tool that takes plain JSON values, and does nothing of its own with them. */
export const defaults: Omit<Ecosystem, 'label'> = {
  words: {
    release: 'a package',
    module: 'Module',
    inputs: 'Inputs',
    outputs: 'Outputs',
    secret: 'secret',
  },
  values: {
    accepts: (value, type) =>
      type === 'integer' ? Number.isInteger(value) : typeof value === type,
    presetOf: () => undefined,
    hasOneList: true,
  },
};
