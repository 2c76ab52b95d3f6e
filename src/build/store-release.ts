import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Ecosystem } from '../model/release.ts';
import type { CatalogRelease } from './catalog.ts';
import type { IdentifiedRelease } from './identify-releases.ts';

export interface StoredRelease {
  release: CatalogRelease;
  /** How messages name where it came from. */
  label: string;
  ecosystem: Ecosystem;
  displayName?: string;
}

/** Writes a model to the work folder, and keeps only what the catalog needs of it. */
export async function storeRelease(
  { provider, version, label, model }: IdentifiedRelease,
  workDir: string,
): Promise<StoredRelease> {
  const json = JSON.stringify(model);
  const digest = createHash('sha256').update(json).digest('hex').slice(0, 32);
  const folder = join(workDir, 'models');
  const modelFile = join(folder, `${digest}.json`);
  // Another build may be reading the same file, so it appears whole or not at all.
  const draft = `${modelFile}.${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, json);
  await rename(draft, modelFile);
  const { ecosystem, displayName } = model;
  return { release: { provider, version, modelFile, digest }, label, ecosystem, displayName };
}
