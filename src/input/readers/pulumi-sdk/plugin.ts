import type { Mapping } from '../documents/mapping.ts';

/** Reads a `pulumi-plugin.json`, or the same under `pulumi` in a package.json. */
export function readPlugin(plugin: Mapping | undefined) {
  const [name, version] = [plugin?.text('name'), plugin?.text('version')];
  const served = plugin?.mapping('parameterization');
  const isServed = served?.text('name') !== undefined;
  return {
    name: served?.text('name') ?? name,
    version: isServed ? served.text('version') : version,
    pluginServer: plugin?.text('server') ?? plugin?.text('pluginDownloadURL'),
    baseProvider: isServed && name ? { name, version } : undefined,
  };
}
