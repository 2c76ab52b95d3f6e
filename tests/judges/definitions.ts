// An operator's CRDs, on their way into an API server.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { filesBelow } from '../../src/build/folders.ts';
import type { Kubectl } from './api-server.ts';

export type Manifest = Record<string, unknown> & { apiVersion: string; kind: string };

interface Definition extends Manifest {
  metadata: { name: string };
  spec: { group: string; names: { kind: string }; versions: { name: string; served: boolean }[] };
}

/** A repository also holds templates that are no YAML. A judge's counts show what was found. */
export function manifestsBelow(folder: string): Manifest[] {
  return filesBelow(folder)
    .filter((file) => /\.ya?ml$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .flatMap((text) => {
      try {
        return loadAll(text) as (Partial<Manifest> | null)[];
      } catch {
        return [];
      }
    })
    .filter((it): it is Manifest => typeof it?.apiVersion === 'string');
}

export function definitionsIn(manifests: Manifest[]): Definition[] {
  const found = manifests
    .filter((it): it is Definition => it.kind === 'CustomResourceDefinition')
    .filter(
      (it) => it.apiVersion.endsWith('/v1') && JSON.stringify(it.spec).includes('openAPIV3Schema'),
    );
  return [...new Map(found.map((it) => [it.metadata.name, it])).values()];
}

/** Without webhooks, which nothing would answer, and by default CEL rules, which no JSON Schema can hold. */
export function writeDefinitions(
  dir: string,
  items: Definition[],
  { withRules = false } = {},
): string {
  const leftOut = new Set(['conversion', ...(withRules ? [] : ['x-kubernetes-validations'])]);
  const file = join(dir, withRules ? 'with-rules.json' : 'definitions.json');
  const list = { apiVersion: 'v1', kind: 'List', items };
  writeFileSync(
    file,
    JSON.stringify(list, (key, value: unknown) => (leftOut.has(key) ? undefined : value)),
  );
  return file;
}

export async function install(kubectl: Kubectl, file: string): Promise<void> {
  for (const step of [['create'], ['wait', '--for=condition=Established', '--timeout=120s']]) {
    const { failed, stderr } = await kubectl(...step, `--filename=${file}`);
    if (failed) throw new Error(`The definitions could not be installed: ${stderr}`);
  }
}
