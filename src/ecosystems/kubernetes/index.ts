import { envelope } from '../../model/kubernetes.ts';
import { namedTypesIn, propertiesOfType } from '../../model/lookup.ts';
import { defaults } from '../defaults.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { whyAlike } from './same-value.ts';

/** The model lists only the metadata that authors set most. */
const otherMetadata =
  /^(?:generateName|namespace|finalizers|ownerReferences|managedFields|uid|resourceVersion|generation|selfLink|(?:creation|deletion)Timestamp|deletionGracePeriodSeconds)$/;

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
  beyondSchema: 'what admission webhooks, policies and controllers refuse',
  unit: 'folder',
  overlays: ['chart', 'samples', 'guides'],
  dialectsOf: ({ firstLanguage }) =>
    firstLanguage === 'typescript'
      ? ['typescript-manifest', 'yaml-manifest', 'hcl-manifest']
      : ['yaml-manifest', 'typescript-manifest', 'hcl-manifest'],
  isApiVersion: () => true,
  // Its descriptions are Go comments.
  isPlainText: () => true,
  values: {
    ...defaults.values,
    fillsDefaults: true,
    isImplied: ([top, name, ...rest], siblings) =>
      top === 'metadata' &&
      rest.length === 0 &&
      (name === 'name' ? siblings.has('generateName') : otherMetadata.test(String(name))),
    hasStrictLists: true,
    takesOutputs: true,
  },
  changes: {
    ...defaults.changes,
    // A rule that divides integers, or asks for a type, comes out otherwise for doubles.
    widens: (before, after, rules) =>
      before === 'integer' && after === 'number' && !rules.some((it) => /\/|\btype\(/.test(it)),
    whyAlike,
    harmOfRepeats: 'server-side apply merges it differently',
    // An object has a namespace when its kind has that scope.
    derivedPaths: ['metadata.namespace'],
    openFields: ['metadata'],
    // Scripts read a status by the paths of its fields.
    outputsBelow: (release, type) =>
      type.kind === 'named' ? namedTypesIn(release, type).flatMap(propertiesOfType) : [],
    // A manifest's paths say it themselves.
    whereabouts: () => undefined,
  },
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
