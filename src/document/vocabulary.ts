import type { Ecosystem, SourceFormat } from '../model/release.ts';

/** The words that each tool's users know. */
export const vocabularies: Record<
  Ecosystem,
  Record<'label' | 'module' | 'inputs' | 'outputs' | 'secret', string>
> = {
  pulumi: {
    label: 'Pulumi',
    module: 'Module',
    inputs: 'Inputs',
    outputs: 'Outputs',
    secret: 'secret',
  },
  kubernetes: {
    label: 'Kubernetes',
    module: 'API group',
    inputs: 'Fields',
    outputs: 'Status',
    secret: 'secret',
  },
  terraform: {
    label: 'Terraform',
    module: 'Module',
    inputs: 'Arguments',
    outputs: 'Attributes',
    secret: 'sensitive',
  },
};

export const formatLabels: Record<SourceFormat, string> = {
  'pulumi-schema': 'Pulumi schema',
  'pulumi-python': 'Pulumi Python SDK',
  'pulumi-node': 'Pulumi Node SDK',
  crd: 'Kubernetes CRDs',
  cdktf: 'cdktf declarations',
  terraform: 'Terraform schema',
};
