import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Release } from '../model/release.ts';

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** Writes a value as JSON to a file that is named after its content. */
export function storeJson(folder: string, value: unknown): { file: string; digest: string } {
  const json = JSON.stringify(value);
  const digest = digestOf(json);
  const file = join(folder, `${digest}.json`);
  // Another build may be reading the same file, so it appears whole or not at all.
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, json);
  renameSync(draft, file);
  return { file, digest };
}

export function loadModel({ modelFile }: { modelFile: string }): Release {
  return JSON.parse(readFileSync(modelFile, 'utf8')) as Release;
}
