import type { Release } from '../../model/release.ts';
import type { ExternalRef } from '../../model/types.ts';
import { renamed } from '../shared/identifiers.ts';

/** A module's folder below the SDK's root package; empty for the root itself. */
export function packagePath(release: Release, module: string): string {
  return (renamed(release.pulumi?.go.moduleToPackage, module) ?? module).toLowerCase();
}

export function importPath(release: Release, module: string): string {
  const base = release.pulumi?.go.importBasePath || `${goModule(release)}/go/${release.name}`;
  const path = packagePath(release, module);
  if (!path) return base;
  const pattern = release.pulumi?.go.importPathPattern ?? '{baseImportPath}/{module}';
  return pattern.replace('{baseImportPath}', () => base).replace('{module}', () => path);
}

/** The name that programs refer to a module's package by. */
export function importAlias(release: Release, module: string): string {
  const go = release.pulumi?.go;
  const path = importPath(release, module);
  const folder = packagePath(release, module) || go?.rootPackageName || path;
  const name = folder.slice(folder.lastIndexOf('/') + 1);
  return renamed(go?.packageImportAliases, path) ?? name.replaceAll('-', '');
}

/** Where Pulumi's own providers keep a module, for one whose schema is not at hand. */
export function externalImportPath({ provider, version }: ExternalRef, module: string): string {
  const root = sdkModule(`github.com/pulumi/pulumi-${provider}`, version);
  return [root, 'go', provider, module.toLowerCase()].filter(Boolean).join('/');
}

function goModule({ name, version, repository, pulumi }: Release): string {
  if (pulumi?.go.modulePath) return pulumi.go.modulePath;
  const host = pulumi?.namespace ? `github.com/${pulumi.namespace}` : 'example.com';
  const root =
    repository?.replace(/^[\w+]+:\/\//, '').replace(/(\.git)?\/?$/, '') || `${host}/pulumi-${name}`;
  return sdkModule(root, version);
}

function sdkModule(root: string, version = ''): string {
  const major = Number.parseInt(version.replace(/^v/, ''), 10);
  return major > 1 ? `${root}/sdk/v${major}` : `${root}/sdk`;
}
