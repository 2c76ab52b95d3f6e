import type { Property } from '../model/property.ts';
import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

function implicit(name: string, description: string): Property {
  const type = { kind: 'primitive', name: 'string' } as const;
  return { name, type, required: true, description, implicit: true };
}

const id = implicit('id', 'The identifier that the provider gives this resource.');
const urn = implicit('urn', 'The name by which Pulumi tracks this resource in a stack.');

export const pulumi: Ecosystem = {
  ...defaults,
  label: 'Pulumi',
  words: { ...defaults.words, release: 'a Pulumi package' },
  overlays: ['pulumi-docs'],
  userFiles: 'pulumi-yaml',
  dialectsOf: () => ['typescript', 'python', 'go', 'csharp', 'java', 'yaml'],
  registries: [{ host: 'www.pulumi.com', pages: /^\/registry\/packages\/(?<name>[^/]+)(?:\/|$)/ }],
  implicitOutputs({ kind, outputs }) {
    const implied = kind === 'function' ? [] : kind === 'component' ? [urn] : [id, urn];
    return implied.filter(({ name }) => !outputs.some((output) => output.name === name));
  },
  values: {
    ...defaults.values,
    // Pulumi YAML makes a text of any scalar.
    convert: (value, type) => (type === 'string' ? String(value) : value),
    hasOneList: false,
  },
  pages: {
    ...defaults.pages,
    outputBadges: ({ required }) => (required ? [] : [{ label: 'may be absent', tone: 'quiet' }]),
    repeatGroups: [
      { label: 'Always present', holds: ({ required }) => required },
      { label: 'May be absent', holds: ({ required }) => !required },
    ],
  },
  examples: {
    ...defaults.examples,
    authoredAs: 'program',
    // SDKs fill in constants.
    isWritten: ({ constant }) => constant === undefined,
    secretsFrom: 'configuration',
  },
};
