import { join } from 'node:path';
import type { Ecosystem } from '../model/release.ts';
import type { CatalogRelease } from './catalog.ts';
import type { IdentifiedRelease } from './identify-releases.ts';
import { storeJson } from './work-files.ts';

export interface StoredRelease {
  release: CatalogRelease;
  /** How messages name where it came from. */
  label: string;
  ecosystem: Ecosystem;
  displayName?: string;
}

/** Writes a model to the work folder, and keeps only what the catalog needs of it. */
export function storeRelease(
  { provider, version, label, model }: IdentifiedRelease,
  workDir: string,
): StoredRelease {
  const { file: modelFile, digest } = storeJson(join(workDir, 'models'), model);
  const { ecosystem, displayName } = model;
  return { release: { provider, version, modelFile, digest }, label, ecosystem, displayName };
}
