import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import { defaults } from './defaults.ts';
import type { Ecosystem } from './ecosystem.ts';

function implicit(name: string, description: string): Property {
  const type = { kind: 'primitive', name: 'string' } as const;
  return { name, type, required: true, description, implicit: true };
}

const id = implicit('id', 'The identifier that the provider gives this resource.');
const urn = implicit('urn', 'The name by which Pulumi tracks this resource in a stack.');

const languages = ['typescript', 'python', 'go', 'csharp', 'java', 'yaml'] as const;

export function isPulumisOwn({ repository }: Release): boolean {
  return repository?.startsWith('https://github.com/pulumi/') === true;
}

/** Where nothing tells which SDKs are published, Pulumi generates any of them in a project. */
function languagesOf(release: Release) {
  const { sdks, baseProvider } = release.pulumi ?? {};
  if (!sdks || baseProvider) return [...languages];
  // Pulumi builds its own providers for Java too, with no settings in their schemas.
  const unlisted = !sdks.isComplete && isPulumisOwn(release) ? ['java', 'yaml'] : ['yaml'];
  return languages.filter((it) => sdks.languages.includes(it) || unlisted.includes(it));
}

export const pulumi: Ecosystem = {
  ...defaults,
  label: 'Pulumi',
  words: { ...defaults.words, release: 'a Pulumi package' },
  overlays: ['pulumi-docs', 'guides'],
  userFiles: 'pulumi-yaml',
  dialectsOf: languagesOf,
  registries: [{ host: 'www.pulumi.com', pages: /^\/registry\/packages\/(?<name>[^/]+)(?:\/|$)/ }],
  implicitOutputs({ kind, outputs }) {
    const implied = kind === 'function' ? [] : kind === 'component' ? [urn] : [id, urn];
    return implied.filter(({ name }) => !outputs.some((output) => output.name === name));
  },
  values: {
    ...defaults.values,
    // Pulumi YAML makes a text of any scalar.
    convert: (value, type) => (type === 'string' ? String(value) : value),
    familyOf: (token) => token.replace(/^pulumi:providers:/, '').replace(/:.*/s, ''),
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
