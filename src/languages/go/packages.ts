import { releaseQuestions } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import type { ExternalRef } from '../../model/types.ts';
import { renamed } from '../shared/identifiers.ts';

/** A module's folder below the SDK's root package; empty for the root itself. */
export function packagePath(release: Release, module: string): string {
  return (renamed(release.pulumi?.go.moduleToPackage, module) ?? module).toLowerCase();
}

export function importPath(release: Release, module: string): string {
  const base = release.pulumi?.go.importBasePath || defaultImportPath(release);
  const path = packagePath(release, module);
  if (!path) return base;
  const pattern = release.pulumi?.go.importPathPattern ?? '{baseImportPath}/{module}';
  return pattern.replace('{baseImportPath}', () => base).replace('{module}', () => path);
}

/** The name that programs refer to a module's package by. */
export function importAlias(release: Release, module: string): string {
  const alias = renamed(release.pulumi?.go.packageImportAliases, importPath(release, module));
  return alias ?? packageName(release, module);
}

/** As the package declares it. */
export function packageName(release: Release, module: string): string {
  const folder =
    packagePath(release, module) ||
    release.pulumi?.go.rootPackageName ||
    importPath(release, module);
  return folder.slice(folder.lastIndexOf('/') + 1).replaceAll('-', '');
}

/** Where Pulumi's own providers keep a module, for one whose schema is not at hand. */
export function externalImportPath({ provider, version }: ExternalRef, module: string): string {
  const root = `github.com/pulumi/pulumi-${provider}/sdk${majorSuffix(version)}`;
  return [root, 'go', provider, module.toLowerCase()].filter(Boolean).join('/');
}

function defaultImportPath(release: Release): string {
  const { name, repository, pulumi } = release;
  const host = pulumi?.namespace ? `github.com/${pulumi.namespace}` : 'example.com';
  const root =
    repository?.replace(/^[\w+]+:\/\//, '').replace(/(\.git)?\/?$/, '') || `${host}/pulumi-${name}`;
  const [inner, outer] = pulumi?.supportsPack ? ['/go', ''] : ['', '/go'];
  const goModule = pulumi?.go.modulePath || `${root}/sdk${inner}${ownSuffix(release)}`;
  return `${goModule}${outer}/${name.replaceAll('-', '')}`;
}

const ownSuffix = releaseQuestions.define('Go major version', ({ version }) =>
  majorSuffix(version),
);

function majorSuffix(version = ''): string {
  const major = Number.parseInt(version.replace(/^v/, ''), 10);
  return major > 1 ? `/v${major}` : '';
}
