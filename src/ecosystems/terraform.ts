import { both } from '../model/pair.ts';
import type { Property } from '../model/property.ts';
import type { Resource } from '../model/symbol.ts';
import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

/** Terraform has one list of attributes, which the model shows as inputs, outputs or both. */
function attributesOf({ inputs, outputs }: Resource): Property[] {
  const settable = new Set(inputs.map(({ name }) => name));
  const rest = outputs.filter(({ name }) => !settable.has(name));
  return [...inputs, ...rest.map((output) => ({ ...output, required: false, readOnly: true }))];
}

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
  runsForSchema: true,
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
    // A provider's own block is no family: `google-beta` has the types of `google`.
    familyOf: (token) => /^(?!provider\.)(?:\w+\.|provider::)?([^_:]+)/.exec(token)?.[1] ?? token,
    // Terraform converts between texts and other scalars.
    convert(value, type) {
      if (type === 'string') return String(value);
      if (typeof value !== 'string') return value;
      if (type === 'boolean' && /^(?:true|false|1|0)$/.test(value)) return /true|1/.test(value);
      const isNumeric = /^-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(value);
      return (type === 'number' || type === 'integer') && isNumeric ? Number(value) : value;
    },
  },
  changes: {
    ...defaults.changes,
    widens: (before, after) => after === 'string' && before !== 'any',
    // Only a list has indexes, and only a set serves `for_each`.
    setsAreContainers: true,
    harmOfSecrecy: (owner) =>
      owner === 'provider'
        ? undefined
        : 'Now sensitive, so an output that exposes it must be marked sensitive too.',
    harmOfSettable: ({ computed, block }) =>
      computed || block
        ? undefined
        : 'Can now be set, but the provider no longer supplies a value.',
    harmOfNesting: 'The nesting changed, so its items are written or addressed in another way.',
    listsOf(resources) {
      const [before, after] = both(resources, attributesOf);
      const isOutput = new Map([...before, ...after].map((it) => [it.name, it.readOnly ?? false]));
      const among = (list: Property[], wanted: boolean) =>
        list.filter(({ name }) => isOutput.get(name) === wanted);
      return {
        inputs: [among(before, false), among(after, false)],
        outputs: [among(before, true), among(after, true)],
      };
    },
    readBack: ['resource', 'dataSource', 'ephemeralResource'],
  },
  pages: {
    ...defaults.pages,
    // The files of its documentation are named without the provider's prefix.
    droppedInLinks: /^[^_]+_/,
    // The names of `google-beta` start with `google_`.
    namePrefix: (provider) => `${provider.replace(/-.*/, '')}_`,
  },
  examples: {
    ...defaults.examples,
    authoredAs: 'hcl',
    // The older SDK declares these as inputs, although only the provider sets them.
    isWritten: ({ name, computed }) => !(computed && ['id', 'tags_all'].includes(name)),
    secretsFrom: 'variables',
  },
};
