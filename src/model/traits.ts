import type { Ecosystem } from './release.ts';

/** How ecosystems differ. Code asks for a trait, and never which ecosystem it has. */
export interface Traits {
  label: string;
  /** The words that the tool's users know. */
  words: Record<'release' | 'module' | 'inputs' | 'outputs' | 'secret', string>;
  /** An output that is not required may be absent. */
  hasOptionalOutputs: boolean;
  /** Resources have an `id` and a `urn`, which no schema lists. */
  hasImplicitOutputs: boolean;
  /** Each language writes a property's name in its own case. */
  recasesNames: boolean;
  /** Users call generated SDKs, which have a type for everything and fill in constants. */
  hasTypedSdks: boolean;
  /** A resource is a document of spec and status, which a server gives defaults and validates. */
  isManifest: boolean;
  /** A release is one package with a name, not a set of files that each define a kind. */
  isPackaged: boolean;
  /** Inputs and outputs are one list of attributes, each of which can be read. */
  hasOneAttributeList: boolean;
  /** Values follow HCL: a set is no list, a scalar converts to a string, and secrecy spreads. */
  hasHclValues: boolean;
  /** Authors keep examples and documentation in the files that tfplugindocs prescribes. */
  hasPluginDocs: boolean;
  /** Authors keep an overview and guides as pages for Hugo, with its shortcodes. */
  hasHugoDocs: boolean;
}

const traits: Record<Ecosystem, Traits> = {
  pulumi: {
    label: 'Pulumi',
    words: {
      release: 'a Pulumi package',
      module: 'Module',
      inputs: 'Inputs',
      outputs: 'Outputs',
      secret: 'secret',
    },
    hasOptionalOutputs: true,
    hasImplicitOutputs: true,
    recasesNames: true,
    hasTypedSdks: true,
    isManifest: false,
    isPackaged: true,
    hasOneAttributeList: false,
    hasHclValues: false,
    hasPluginDocs: false,
    hasHugoDocs: true,
  },
  kubernetes: {
    label: 'Kubernetes',
    words: {
      release: 'a set of Kubernetes kinds',
      module: 'API group',
      inputs: 'Fields',
      outputs: 'Status',
      secret: 'secret',
    },
    hasOptionalOutputs: false,
    hasImplicitOutputs: false,
    recasesNames: false,
    hasTypedSdks: false,
    isManifest: true,
    isPackaged: false,
    hasOneAttributeList: false,
    hasHclValues: false,
    hasPluginDocs: false,
    hasHugoDocs: false,
  },
  terraform: {
    label: 'Terraform',
    words: {
      release: 'a Terraform provider',
      module: 'Module',
      inputs: 'Arguments',
      outputs: 'Attributes',
      secret: 'sensitive',
    },
    hasOptionalOutputs: false,
    hasImplicitOutputs: false,
    recasesNames: false,
    hasTypedSdks: false,
    isManifest: false,
    isPackaged: true,
    hasOneAttributeList: true,
    hasHclValues: true,
    hasPluginDocs: true,
    hasHugoDocs: false,
  },
};

export function traitsOf({ ecosystem }: { ecosystem: Ecosystem }): Traits {
  return traits[ecosystem];
}
