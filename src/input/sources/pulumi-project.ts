import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { localSource, pathOf } from './local.ts';
import { isNodeSdk, readJson } from './pins/manifests.ts';
import type { SourceKind } from './source.ts';

/** The providers that the Pulumi project in a folder pins. */
export const pulumiProjectSource: SourceKind = {
  matches: (request) =>
    !request.implicit && localSource.matches(request) && !!projectFileIn(pathOf(request)),
  localPath: pathOf,
  async open(request, context) {
    // It brings a TOML parser, which other sources do without.
    const { openPinned } = await import('./pins/index.ts');
    return openPinned(projectFileIn(pathOf(request)) ?? '', request, context);
  },
};

const providerFile = /^(schemas?\.(json|ya?ml)|PulumiPlugin\.yaml|pulumi-plugin\.json)$/;

/** Some providers and SDKs have a Pulumi.yaml too, and are read for what they hold themselves. */
function projectFileIn(folder: string): string | undefined {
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
