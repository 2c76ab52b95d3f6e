import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseJson } from '../../readers/documents/json.ts';
import { at } from '../../readers/documents/values.ts';
import { parseYaml } from '../../readers/documents/yaml.ts';
import { displayPath, readText } from '../files.ts';
import type { Registry } from '../registries.ts';

/** A package that a project asks for itself. */
export interface Dependency {
  name: string;
  /** The absolute path of the file that asks for it. */
  file: string;
  /** Missing unless the project settles on exactly one. */
  version?: string;
  /** Comes from a folder, a URL or a repository, so that a registry's copy may be another. */
  isElsewhere?: boolean;
  /** Whether a lock file says that it depends on Pulumi's core SDK. */
  usesPulumi?: boolean;
  /** Those that the project names for it, in the order to ask them. */
  registries?: Registry[];
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), displayPath(path));
}

/** Fills in `${NAME}` and Yarn's `${NAME:-default}`. One that is not set stays as it is. */
export function withVariables(text: string): string {
  return text.replace(
    /\$\{(\w+)(?::?-([^}]*))?\}/g,
    (written, name: string, fallback?: string) => process.env[name] ?? fallback ?? written,
  );
}

export function readYaml(path: string): unknown[] {
  return parseYaml(readText(path), displayPath(path));
}

export function isNodeSdk(packageJson: unknown): boolean {
  return at(packageJson, 'pulumi', 'resource') === true;
}

/** The files with these names from a folder up to the root of its repository, nearest first. */
export function findAllUp(folder: string, ...names: string[]): string[] {
  const found = names.map((name) => join(folder, name)).filter((path) => existsSync(path));
  const isRoot = dirname(folder) === folder || existsSync(join(folder, '.git'));
  return isRoot ? found : [...found, ...findAllUp(dirname(folder), ...names)];
}

export function findUp(folder: string, ...names: string[]): string | undefined {
  return findAllUp(folder, ...names)[0];
}
