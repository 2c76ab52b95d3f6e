import { isVersion, normalizeVersion } from '../../../model/version.ts';
import type { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import { readPlugin } from '../pulumi-sdk/plugin.ts';

/** What an SDK's package.json says, if it has one. */
export function readManifest(manifest: Mapping | undefined) {
  const { name, pluginServer, baseProvider } = readPlugin(manifest?.mapping('pulumi'));
  const packageName = manifest?.text('name');
  const scope = /^@([^/]+)\//.exec(packageName ?? '')?.[1];
  const repository = isRecord(manifest?.raw.repository)
    ? manifest.mapping('repository').text('url')
    : manifest?.text('repository');
  return {
    name,
    packageName,
    namespace: scope === 'pulumi' ? undefined : scope,
    pluginServer,
    baseProvider,
    about: {
      version: releasedVersion(manifest?.text('version')),
      description: manifest?.text('description'),
      license: manifest?.text('license'),
      homepage: manifest?.text('homepage'),
      repository: repository?.replace(/^git\+|\.git$/g, ''),
    },
  };
}

/** A checked-in SDK holds a placeholder, such as `${VERSION}` or `1.0.0-alpha.0+dev`. */
function releasedVersion(version: string | undefined): string | undefined {
  const isReleased = version !== undefined && isVersion(version) && !version.endsWith('+dev');
  return isReleased ? normalizeVersion(version) : undefined;
}
