import type { Release } from '../../model/release.ts';
import { hclManifestSpelling } from '../hcl/index.ts';
import type { Spelling } from '../spelling.ts';
import { yamlManifestSpelling } from '../yaml/kubernetes.ts';
import { installers } from './installers.ts';

/** A values file. */
export function yamlValuesSpelling(release: Release): Spelling {
  return { ...yamlManifestSpelling(release), example: installers.helm.write };
}

/** The `values` of a `helm_release`. */
export function hclValuesSpelling(release: Release): Spelling {
  return { ...hclManifestSpelling(release), example: installers.terraform.write };
}
