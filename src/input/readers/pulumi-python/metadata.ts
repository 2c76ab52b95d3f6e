import { createRequire } from 'node:module';
import { posix } from 'node:path';
import type * as Toml from 'smol-toml';
import type { Warn } from '../../../model/problem.ts';
import type { PulumiPackage } from '../../../model/pulumi.ts';
import type { Release } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { at } from '../documents/values.ts';
import { readPlugin } from '../pulumi-sdk/plugin.ts';
import type { ReleaseInput } from '../reader.ts';

type About = Pick<Release, 'version' | 'description' | 'license' | 'homepage' | 'repository'>;

export interface Metadata extends Pick<PulumiPackage, 'pluginServer' | 'baseProvider'> {
  providerName?: string;
  about: About;
}

/** What the files in and beside the package at `root` say of it. */
export function readMetadata(root: string, input: ReleaseInput): Metadata {
  const { files, documents, warn } = input;
  const beside = (name: string) => files.find(({ path }) => path === posix.join(root, '..', name));
  const distribution = posix.join(`${root}-`).toLowerCase();
  const headers =
    files.find(
      ({ path }) => path.toLowerCase().startsWith(distribution) && path.endsWith('/METADATA'),
    ) ?? beside('PKG-INFO');
  const project = beside('pyproject.toml');
  const about = headers ? readHeaders(headers) : project ? readProject(project, warn) : {};

  const pluginPath = posix.join(root, 'pulumi-plugin.json');
  const plugin = documents.find(({ file }) => file.path.toLowerCase() === pluginPath.toLowerCase());
  const { name, version: pluginVersion, ...server } = readPlugin(plugin);
  // The plugin's version is spelled as the schema's is, and Python's can differ.
  const version = [pluginVersion, about.version].find(isReleaseVersion);
  return {
    providerName: name,
    about: { ...about, version: version?.replace(/^v/, '') },
    ...server,
  };
}

/** A checked-in SDK has a placeholder, which its release process replaces. */
function isReleaseVersion(version: string | undefined): boolean {
  return version !== undefined && /^v?\d/.test(version) && !/^v?0\.0\.0(?!\d)|\+dev$/.test(version);
}

function readHeaders(file: SourceFile): About {
  const lines = file.text().split(/\r?\n/);
  const end = lines.indexOf('');
  const headers = end < 0 ? lines : lines.slice(0, end);
  const after = (start: string) => {
    const value = headers.find((line) => line.startsWith(start))?.slice(start.length);
    return value?.trim() === 'UNKNOWN' ? undefined : textOf(value);
  };
  return {
    version: after('Version:'),
    description: after('Summary:'),
    license: after('License-Expression:') ?? after('License:'),
    homepage: after('Project-URL: Homepage,') ?? after('Home-page:'),
    repository: after('Project-URL: Repository,'),
  };
}

function readProject(file: SourceFile, warn: Warn): About {
  // Loaded on first use, as few inputs have this file.
  const { parse, TomlError } = createRequire(import.meta.url)('smol-toml') as typeof Toml;
  try {
    const { project } = parse(file.text());
    const textAt = (...keys: string[]) => textOf(at(project, ...keys));
    return {
      version: textAt('version'),
      description: textAt('description'),
      license: textAt('license') ?? textAt('license', 'text'),
      homepage: textAt('urls', 'Homepage'),
      repository: textAt('urls', 'Repository'),
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    warn({
      file: file.label,
      place: `line ${error.line}, column ${error.column}`,
      message: "This is not valid TOML, so the package's description is left out.",
      hint: 'Take the file from the published package again.',
    });
    return {};
  }
}

function textOf(value: unknown): string | undefined {
  return (typeof value === 'string' && value.trim()) || undefined;
}
