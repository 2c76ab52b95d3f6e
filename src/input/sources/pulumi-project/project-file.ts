import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isNodeSdk, readJson } from './manifests.ts';

const providerFile = /^(schemas?\.(json|ya?ml)|PulumiPlugin\.yaml|pulumi-plugin\.json)$/;

/** Some providers and SDKs have a Pulumi.yaml too, and are read for what they hold themselves. */
export function projectFileIn(folder: string): string | undefined {
  const holds = (...path: string[]) => existsSync(join(folder, ...path));
  const name = ['Pulumi.yaml', 'Pulumi.yml'].find((each) => holds(each));
  if (name === undefined) return undefined;
  const isProvider =
    holds('provider', 'cmd') ||
    readdirSync(folder).some(
      (entry) =>
        providerFile.test(entry) ||
        holds(entry, 'pulumi-plugin.json') ||
        holds(entry, '_utilities.py'),
    ) ||
    (holds('package.json') && isNodeSdk(readJson(join(folder, 'package.json'))));
  return isProvider ? undefined : join(folder, name);
}
