import type { Release } from '../../src/model/release.ts';
import { readReleases } from '../../src/input/readers/index.ts';
import { sourceFile } from './releases.ts';

/** Reads the schema of one Terraform provider, written as an object. It must earn no warning. */
export function terraformRelease(schema: object, address = 'acme/demo'): Release {
  const text = JSON.stringify({ format_version: '1.0', provider_schemas: { [address]: schema } });
  const [release] = readReleases([sourceFile('schema.json', text)], ({ message }) => {
    throw new Error(message);
  });
  if (!release) throw new Error('The schema gave no release.');
  return release;
}
