import type { Ecosystem } from './ecosystem.ts';

/** Kubernetes' form, which also takes in Azure's dates, as in `v20240601preview`. */
export const versionForm = /^v(\d+)(?:(alpha|beta|[a-z]*preview)(\d*))?$/;

/** A tool that takes plain JSON values, and does nothing of its own with them. */
export const defaults: Omit<Ecosystem, 'label'> = {
  words: {
    release: 'a package',
    module: 'Module',
    inputs: 'Inputs',
    outputs: 'Outputs',
    secret: 'secret',
  },
  beyondSchema: "the provider's own validators, or what its service refuses",
  unit: 'package',
  runsForSchema: false,
  overlays: [],
  userFiles: 'manifests',
  dialectsOf: () => ['yaml-manifest'],
  registries: [],
  implicitOutputs: () => [],
  isApiVersion: (part) => versionForm.test(part),
  isPlainText: (member = {}) => 'plainText' in member,
  values: {
    convert: (value) => value,
    familyOf: (token) => token.replace(/\/?[^/]*\/[^/]*$/, ''),
    fillsDefaults: false,
    isImplied: () => false,
    hasStrictLists: false,
    takesOutputs: false,
    hasOneList: true,
  },
  changes: {
    widens: () => false,

    whyAlike: () => undefined,
    harmOfSecrecy: () => undefined,
    harmOfSettable: () => undefined,
    listsOf: ([before, after]) => ({
      inputs: [before.inputs, after.inputs],
      outputs: [before.outputs, after.outputs],
    }),
    readBack: [],
    derivedPaths: [],
    openFields: [],
    outputsBelow: () => [],
    whereabouts: (lists) => `In the ${lists}.`,
  },
  pages: {
    outputBadges: () => [],
    repeatGroups: [{ label: 'Computed if unset', holds: () => true }],
    boilerplate: [],
    openRows: [],
    moduleIndex: 'modules',
    droppedInLinks: /^get(?=[A-Z])/,
    namePrefix: () => '',
  },
  examples: {
    authoredAs: 'manifest',
    bare: [],
    isWritten: () => true,
    choices: 1,
    weights: { namesake: 1.5, alone: 0 },
  },
};
