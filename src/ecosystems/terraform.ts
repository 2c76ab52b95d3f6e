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
  overlays: ['terraform-docs'],
  userFiles: 'hcl',
  dialectsOf: () => ['hcl'],
  registries: [
    {
      host: 'registry.terraform.io',
      pages:
        /^\/providers\/(?<namespace>[^/]+)\/(?<name>[^/]+)\/(?:latest|(?<version>[^/]+))\/docs(?:\/|$)/,
    },
    { host: 'www.terraform.io', pages: /^\/docs\/providers\/(?<name>[^/.]+)(?:\/|$)/ },
  ],
  values: {
    ...defaults.values,
    // Terraform converts between texts and other scalars.
    accepts(value, type) {
      if (type === 'string') return true;
      if (typeof value !== 'string') return defaults.values.accepts(value, type);
      return (type === 'boolean' ? /^(?:true|false|1|0)$/ : /^-?[\d.]+$/).test(value);
    },
  },
  // The files of its documentation are named without the provider's prefix.
  pages: { ...defaults.pages, droppedInLinks: /^[^_]+_/ },
  examples: {
    ...defaults.examples,
    authoredAs: 'hcl',
    // The older SDK declares these as inputs, although only the provider sets them.
    isWritten: ({ name, computed }) => !(computed && ['id', 'tags_all'].includes(name)),
    secretsFrom: 'variables',
  },
};
