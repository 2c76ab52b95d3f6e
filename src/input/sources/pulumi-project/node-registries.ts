import { basename } from 'node:path';
import { asText, at } from '../../readers/documents/values.ts';
import { readText } from '../files.ts';
import type { Registry } from '../registries.ts';
import { findAllUp, readYaml, withVariables } from './manifests.ts';
import { readToml } from './toml.ts';

/** The registry that a file sets for a scope, or else for all packages. */
type Settings = (scope?: string) => { url: unknown; token?: unknown };

const settingsFiles: Record<string, (path: string) => Settings> = {
  '.yarnrc.yml'(path) {
    const [all] = readYaml(path);
    return (scope) => {
      const own = scope ? at(all, 'npmScopes', scope.slice(1)) : all;
      const token = at(own, 'npmAuthToken') ?? at(all, 'npmAuthToken');
      return { url: at(own, 'npmRegistryServer'), token };
    };
  },
  'bunfig.toml'(path) {
    const install = at(readToml(path), 'install');
    return (scope) => {
      const own = scope
        ? (at(install, 'scopes', scope) ?? at(install, 'scopes', scope.slice(1)))
        : at(install, 'registry');
      const braced = (value: unknown) => asText(value)?.replace(/\$(\w+)/g, '${$1}');
      return { url: braced(at(own, 'url') ?? own), token: braced(at(own, 'token')) };
    };
  },
  'pnpm-workspace.yaml'(path) {
    const [all] = readYaml(path);
    return (scope) => ({
      url: at(all, 'registries', scope ?? 'default') ?? (scope ? undefined : at(all, 'registry')),
    });
  },
  '.npmrc': settingsInLines,
  '.yarnrc': settingsInLines,
};

function settingsInLines(path: string): Settings {
  const lines = readText(path).matchAll(/^\s*"?(?:(@[\w.-]+):)?registry"?[ \t=]+["']?([^\s"']+)/gm);
  const urls = new Map(Array.from(lines, ([, scope, url]) => [scope, url]));
  return (scope) => ({ url: urls.get(scope) });
}

/** Lock files name these even where the user has set a mirror, which then stands in for them. */
const publicRegistry = /^https?:\/\/registry\.(npmjs\.org|yarnpkg\.com)\//;

/** Finds the registry of a package, given the address that a lock file has for it. */
export function registriesFor(
  folder: string,
  manager: string | undefined,
): (name: string, address: string | undefined) => Registry {
  const isOwn = (path: string) => Number(basename(path).includes(manager ?? ''));
  const files = findAllUp(folder, ...Object.keys(settingsFiles))
    .sort((a, b) => isOwn(b) - isOwn(a))
    .flatMap((path) => settingsFiles[basename(path)]?.(path) ?? []);
  const setFor = (scope?: string): Registry | undefined => {
    const found = files.map((settings) => settings(scope)).find(({ url }) => asText(url));
    const [url, token] = [found?.url, found?.token].map((it) => withVariables(asText(it) ?? ''));
    return found && { url, scope, token: token || undefined };
  };
  return (name, address) => {
    const registry = setFor(/^@[^/]+/.exec(name)?.[0]) ?? setFor() ?? {};
    if (!address || publicRegistry.test(address)) return registry;
    const isSet = !!registry.url && address.startsWith(registry.url.replace(/\/?$/, '/'));
    return isSet ? registry : { url: address, holds: 'package' };
  };
}
