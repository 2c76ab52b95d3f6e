import { posix } from 'node:path';
import { type Knowledge, knownAs } from '../../../model/knowledge.ts';
import type { Property } from '../../../model/property.ts';
import type { PulumiPackage, Renames } from '../../../model/pulumi.ts';
import type { Release } from '../../../model/release.ts';
import { nonEmpty } from '../defined.ts';
import { assembleRelease, pulumiPackage } from '../pulumi-sdk/release.ts';
import { tokenScheme, type TokenScheme } from '../pulumi-sdk/tokens.ts';
import type { ReleaseInput } from '../reader.ts';
import { completeSetting } from './configuration.ts';
import { link } from './link.ts';
import { readMetadata } from './metadata.ts';
import { inferNaming } from './naming.ts';
import { providerNameOf, type PlacedModule, type PythonPackage } from './packages.ts';

export function readRelease(sdk: PythonPackage, input: ReleaseInput): Release {
  const { modules, importName } = sdk;
  const { about, providerName, ...plugin } = readMetadata(sdk.root, input);
  const sightings = modules.flatMap(({ folders, resources, functions }) =>
    [...resources.map((it) => it.resource.token), ...functions.map((it) => it.symbol.token)].map(
      (token) => ({ token, folder: folders.join('/') }),
    ),
  );
  const knownName =
    nameIn(modules, sightings) ?? providerName ?? (importName && providerNameOf(importName));
  const name = knownName ?? nameOfFirstFile(sdk);
  const scheme = tokenScheme(name, sightings);
  const naming = inferNaming(modules, scheme.bridged);
  const { symbols, types } = link(modules, scheme, naming);

  const settings: PulumiPackage = { ...pulumiPackage(naming.compatibility), ...plugin };
  settings.namespace = namespaceOf(importName, name);
  const hasInputs = modules.some((module) => module.types.some(({ kind }) => kind === 'input'));
  settings.python = {
    ...settings.python,
    packageName: importName,
    moduleNameOverrides: renamedModules(sightings, scheme),
    inputClassesOnly: (hasInputs && !modules.some((it) => it.hasInputDicts)) || undefined,
    liftSingleValueMethodReturns: modules.some((it) => it.liftsResults) || undefined,
  };
  const parts = {
    name,
    isNameGuessed: knownName === undefined || undefined,
    ...about,
    format: 'pulumi-python' as const,
    sdkLanguage: 'python' as const,
    known: knowledgeOf(modules),
    configuration: configurationOf(modules, { symbols, types }),
    symbols,
    types,
    pulumi: settings,
  };
  warnOfOverlays(sdk, input);
  return assembleRelease(parts, labelOf(sdk), input.warn);
}

/** How messages name a package: by its folder, or by its only file. */
export function labelOf({ modules }: PythonPackage): string {
  const [first] = modules;
  if (!first || modules.length === 1) return first?.file.label ?? '';
  return first.folders.reduce((label) => posix.dirname(label), posix.dirname(first.file.label));
}

/** Some SDKs add resources by hand, in code that follows no pattern. */
function warnOfOverlays(sdk: PythonPackage, { files, warn }: ReleaseInput): void {
  const isInside = (path: string) => sdk.root.startsWith('.') || path.startsWith(`${sdk.root}/`);
  const read = new Set(sdk.modules.map(({ file }) => file));
  const names = files
    .filter(({ path }) => path.endsWith('.py') && isInside(path))
    .filter((file) => !read.has(file))
    .flatMap((file) => file.text().match(/(?<=^class )\w+(?=\(pulumi\.\w+Resource\))/gm) ?? []);
  if (names.length === 0) return;
  warn({
    file: labelOf(sdk),
    message: `These resources were not generated, so they are left out: ${names.join(', ')}.`,
    hint: "Build from the provider's schema to have them documented.",
  });
}

function nameIn(modules: PlacedModule[], sightings: { token: string }[]): string | undefined {
  const tokens = sightings.map(({ token }) => token.split(':'));
  const enums = modules.flatMap(({ types }) => types.filter((type) => type.kind === 'enum'));
  return (
    tokens.find(([prefix, middle]) => prefix === 'pulumi' && middle === 'providers')?.[2] ??
    modules.find(({ configuration }) => configuration)?.configuration?.packageName ??
    (tokens[0] ?? enums[0]?.token?.split(':'))?.[0]
  );
}

/** Pulumi's prefix is also the default, so it says nothing of the publisher. */
function namespaceOf(importName: string | undefined, provider: string): string | undefined {
  const suffix = `_${provider.replaceAll('-', '_')}`;
  const prefix = importName?.endsWith(suffix) ? importName.slice(0, -suffix.length) : undefined;
  return prefix === 'pulumi' ? undefined : prefix?.replaceAll('_', '-');
}

/** A file of types holds no token, and outside its package's folder nothing else names it. */
function nameOfFirstFile({ modules }: PythonPackage): string {
  return posix.basename(modules[0]?.file.path ?? '', '.py').replace(/^_/, '');
}

function renamedModules(
  sightings: { token: string; folder: string }[],
  scheme: TokenScheme,
): Renames | undefined {
  const folders = new Map(sightings.map((it) => [scheme.identify(it.token).module, it.folder]));
  const renames = [...folders].filter(([module, at]) => at !== '' && at !== module.toLowerCase());
  return nonEmpty(renames);
}

function configurationOf(
  modules: PlacedModule[],
  { symbols, types }: Pick<Release, 'symbols' | 'types'>,
): Property[] {
  const provider = symbols.find(({ kind }) => kind === 'provider');
  const inputs = new Map(provider?.inputs.map((input) => [input.name, input]));
  const ownTypes = new Map(
    types
      .filter(({ module }) => module === 'config')
      .map(({ name, token }) => [name.toLowerCase(), { kind: 'named' as const, token }]),
  );
  const settings = modules.find(({ configuration }) => configuration)?.configuration?.settings;
  return (settings ?? []).map((setting) =>
    completeSetting(setting, inputs.get(setting.name), ownTypes.get(setting.name.toLowerCase())),
  );
}

function knowledgeOf(modules: PlacedModule[]): Knowledge {
  const functions = modules.flatMap((module) => module.functions);
  return knownAs('unknown', [
    'outputUnion',
    'externalToken',
    'outputDefault',
    'plain',
    'requiredConfiguration',
    'settingDetail',
    'argumentDetail',
    'outputDeprecation',
    !functions.every(({ hasOutputForm }) => hasOutputForm) && 'requiredArgument',
  ]);
}
