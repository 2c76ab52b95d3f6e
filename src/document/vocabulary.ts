import type { SourceFormat } from '../model/release.ts';

export const formatLabels: Record<SourceFormat, string> = {
  'pulumi-schema': 'Pulumi schema',
  'pulumi-python': 'Pulumi Python SDK',
  'pulumi-node': 'Pulumi Node SDK',
  crd: 'Kubernetes CRDs',
  cdktf: 'cdktf declarations',
  terraform: 'Terraform schema',
};
