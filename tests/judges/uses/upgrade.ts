import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Two folders of CRDs, or two of conda-forge's Terraform providers, such as `helm=2.17.0`. */
export interface Upgrade {
  before: string;
  after: string;
  /** A folder of files that are written for `before`. */
  samples: string;
}

export interface Refusal {
  file: string;
  reason: string;
  /** It comes from a provider's own code, of which its schema says nothing. */
  isBeyondSchema?: boolean;
}

/** What a real tool made of an upgrade. */
export interface Verdicts {
  /** The two schemas, as provdoc is to read them. */
  sources: [string, string];
  /** What it accepted before: a file of manifests, or the files of a module. */
  accepted: { files: string[]; refusals: Refusal[] }[];
  refusedBefore?: Refusal[];
}

export function filesIn(folder: string, names: RegExp): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && names.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}
