import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import type { LanguageId } from '../../model/language.ts';
import type { Policy } from '../../model/policy.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { readPolicy } from './policy-file.ts';
import { displayPath, readText } from '../sources/files.ts';
import { workDirOf } from '../work-dir.ts';
import { localPathOf } from '../sources/index.ts';
import type { SourceRequest } from '../sources/source.ts';
import { parseConfig, placesOfItems } from './config-file.ts';
import { configFileNames } from '../sources/config-names.ts';
import { issueProblem } from './issues.ts';
import { basePath, type Config, type VersionEntry, webAddress } from './schema.ts';

/** Everything that a build needs to know, as plain JSON. */
export interface Settings extends Pick<Config, 'title' | 'description' | 'accent' | 'repository'> {
  /** Absolute. */
  logo?: string;
  /** Absolute. */
  guides?: string;
  /** Always `/` or `/x/`, URL-encoded. */
  base: string;
  /** An origin, such as `https://example.com`. */
  site?: string;
  /** Absolute. */
  outDir: string;
  /** Absolute. */
  workDir: string;
  frontMatter?: Config['frontMatter'];
  policy?: Policy;
  /** Their addresses may hold credentials. */
  sources: SourceRequest[];
  /** What the configuration says about providers, apart from their sources. */
  providers: ProviderSettings[];
  /** The absolute paths of local inputs, the configuration file included. */
  inputPaths: string[];
  /** Where a configuration file or `schemas/` would have been read, had there been one. */
  absentPaths: string[];
}

interface ProviderSettings {
  name: string;
  title?: string;
  /** Absolute. For the releases that name none of their own. */
  examples?: string;
  /** For the releases that name none of their own. */
  docs?: SourceRequest;
  /** Absolute. */
  guides?: string;
  hide: { name: string; origin: Pick<Problem, 'file' | 'place'> }[];
  languages?: LanguageId[];
  referencePages: string[];
  /** The folder of the author's MDX pages. */
  pages?: string;
  referenceTargets: [url: string, target: string][];
}

/** What the command line says. It wins over the configuration file. */
export interface Flags {
  sources?: string[];
  config?: string;
  examples?: string;
  docs?: string;
  out?: string;
  base?: string;
  site?: string;
}

export const schemasFolderName = 'schemas';

const addressFlags = z.object({ base: basePath.optional(), site: webAddress.optional() });

export function resolveSettings(flags: Flags, warn: Warn, cwd = process.cwd()): Settings {
  const named = (flags.sources ?? []).map((source) => ({ source, relativeTo: cwd }));
  const usualFiles = named.length > 0 ? [] : configFileNames.map((name) => join(cwd, name));
  const { file, config } = loadConfig(flags, usualFiles, warn, cwd);
  const projectDir = file ? dirname(file) : cwd;
  const inProject = (path?: string) => path && resolve(projectDir, path);
  const examples = flags.examples && resolve(cwd, flags.examples);
  const docs = docsRequest(flags.docs, cwd);
  const sources: SourceRequest[] = [
    ...(file ? configuredSources(config, file) : []),
    ...(named.length > 0 ? named : conventionalSources(projectDir)),
  ].map((request) => ({ ...request, ...(examples && { examples }), ...(docs && { docs }) }));
  const providers = Object.entries(config.providers ?? {}).map(([name, provider]) => ({
    name,
    title: provider.title,
    guides: inProject(provider.guides),
    pages: inProject(provider.pages),
    examples: inProject(provider.examples),
    docs: docsRequest(provider.docs, projectDir),
    hide: file && provider.hide ? hiddenNames(provider.hide, name, file) : [],
    languages: provider.languages,
    referencePages: provider.referencePages ?? [],
    referenceTargets: Object.entries(provider.referenceTargets ?? {}),
  }));
  const [logo, guides] = [inProject(config.logo), inProject(config.guides)];
  const policy = config.policy ? readPolicy(config.policy, projectDir, warn) : undefined;
  const owners = [...sources, ...providers];
  const inputPaths = [
    file,
    ...(policy?.files ?? []),
    logo,
    guides,
    ...providers.flatMap((provider) => [provider.guides, provider.pages]),
    ...sources.map(localPathOf),
    ...sources.map((source) => source.helmValues),
    ...owners.map((owner) => owner.examples),
    ...owners.map((owner) => owner.docs && localPathOf(owner.docs)),
  ].filter((path) => path !== undefined);
  const usualPaths = named.length > 0 ? [] : [...usualFiles, join(projectDir, schemasFolderName)];
  return {
    title: config.title,
    description: config.description,
    logo,
    accent: config.accent,
    repository: config.repository,
    guides,
    ...resolveAddress(flags, config),
    outDir: resolve(cwd, flags.out ?? inProject(config.out) ?? 'dist'),
    workDir: workDirOf(cwd),
    frontMatter: config.frontMatter,
    policy: policy?.policy,
    sources,
    providers,
    inputPaths: [...new Set(inputPaths)],
    absentPaths: usualPaths.filter((path) => !existsSync(path)),
  };
}

function loadConfig(
  flags: Flags,
  usualFiles: string[],
  warn: Warn,
  cwd: string,
): { file?: string; config: Config } {
  const file =
    flags.config === undefined ? usualFiles.find(existsSync) : resolve(cwd, flags.config);
  if (!file) return { config: {} };
  const label = displayPath(file);
  if (!existsSync(file) || statSync(file).isDirectory()) {
    throw new InputError({
      file: label,
      message: 'No such configuration file.',
      hint: '--config takes the path of a YAML file, relative to the working directory.',
    });
  }
  return { file, config: parseConfig(readText(file), label, warn) };
}

function configuredSources(config: Config, file: string): SourceRequest[] {
  const relativeTo = dirname(file);
  const originAt = (...path: PropertyKey[]) => ({
    file: displayPath(file),
    place: z.core.toDotPath(path),
  });
  const listed = (config.sources ?? []).map((source, index) => ({
    source,
    relativeTo,
    origin: originAt('sources', index),
  }));
  const versioned = Object.entries(config.providers ?? {}).flatMap(
    ([provider, { versions = [] }]) =>
      versions.map((entry, index) => ({
        ...requestOf(entry, relativeTo),
        provider,
        relativeTo,
        origin: originAt('providers', provider, 'versions', index),
      })),
  );
  return [...versioned, ...listed];
}

function requestOf(entry: VersionEntry, projectDir: string): Omit<SourceRequest, 'relativeTo'> {
  if (typeof entry === 'string') return { source: entry };
  const examples = entry.examples && resolve(projectDir, entry.examples);
  const docs = docsRequest(entry.docs, projectDir);
  const helmValues = entry.helmValues && { helmValues: resolve(projectDir, entry.helmValues) };
  if ('source' in entry) return { ...entry, examples, docs, ...helmValues };
  const { git, tags = '*', path = '', limit, schema } = entry;
  return { source: git, git: { tags, path, limit }, schema, examples, docs, ...helmValues };
}

function hiddenNames(names: string[], provider: string, file: string): ProviderSettings['hide'] {
  const placeAt = placesOfItems(readText(file), ['providers', provider, 'hide']);
  return names.map((name, at) => ({
    name,
    origin: { file: displayPath(file), place: placeAt(at) },
  }));
}

function docsRequest(source: string | undefined, relativeTo: string): SourceRequest | undefined {
  return source ? { source, relativeTo } : undefined;
}

function conventionalSources(projectDir: string): SourceRequest[] {
  if (!existsSync(join(projectDir, schemasFolderName))) return [];
  return [{ source: schemasFolderName, relativeTo: projectDir, implicit: true }];
}

/** The address of a site's home page, which ends in a slash. */
export function siteRootOf(address: string): string {
  const { site = '', base } = resolveAddress({ site: address }, {});
  return site + base;
}

function resolveAddress(flags: Flags, config: Config): Pick<Settings, 'base' | 'site'> {
  const parsed = addressFlags.safeParse(flags);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(issueProblem);
    throw new InputError(problems.map((problem) => ({ ...problem, place: `--${problem.place}` })));
  }
  const site = parsed.data.site ?? config.site;
  const url = site === undefined ? undefined : new URL(site);
  const sitePath = url?.pathname.replaceAll(':', '%3A') ?? '/';
  return { base: parsed.data.base ?? config.base ?? basePath.parse(sitePath), site: url?.origin };
}
