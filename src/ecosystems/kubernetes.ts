import { envelope } from '../model/kubernetes.ts';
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
  unit: 'folder',
  overlays: ['chart', 'samples'],
  dialectsOf: ({ firstLanguage }) =>
    firstLanguage === 'typescript'
      ? ['typescript-manifest', 'yaml-manifest', 'hcl-manifest']
      : ['yaml-manifest', 'typescript-manifest', 'hcl-manifest'],
  isApiVersion: () => true,
  // Its descriptions are Go comments.
  isPlainText: () => true,
  values: { ...defaults.values, presetOf: (property) => property.default },
  pages: {
    ...defaults.pages,
    outputBadges: ({ required, readOnly }) => [
      ...(required ? [{ label: 'required in status', tone: 'quiet' } as const] : []),
      ...(readOnly ? [{ label: 'output only' }] : []),
    ],
    boilerplate: envelope,
    openRows: ['spec', 'status'],
    // People look for a kind, and seldom know its group.
    moduleIndex: 'symbols',
  },
  examples: {
    ...defaults.examples,
    body: 'spec',
    bare: ['metadata'],
    choices: 3,
    // A field with a default at least shows where a manifest's settings go.
    weights: { namesake: 3, alone: -3 },
  },
};
