// The types of `import 'provdoc'`, which index.ts implements. An importer's compiler checks every
// file that is named here, so these must import nothing but types from one another.
import type { Problem } from './model/problem.ts';
import type { PublicChange } from './diff/change.ts';
import type { Release } from './model/release.ts';

export { InputError } from './model/problem.ts';
export type { PublicChange as Change, Problem, Release };

interface CommonOptions {
  /** Where relative paths start, and where `.provdoc/` is kept. Default: the working directory. */
  cwd?: string;
}

export interface DiffOptions extends CommonOptions {
  /** Keep only the changes that touch these files and folders, and give each its `uses`. */
  usedIn?: string | string[];
  /** What counts as breaking: the path of a policy file, `crdify` or `schema-tools`. */
  policy?: string;
  /** The public address of a site with these releases. Each change gets a `url` there. */
  site?: string;
}

export interface ReadOptions extends CommonOptions {
  /** A folder of Terraform examples or Kubernetes samples. */
  examples?: string;
  /** The provider's docs, where they lie elsewhere: a folder, archive, URL or `git:URL#TAG`. */
  docs?: string;
}

export interface BuildOptions extends ReadOptions {
  /** Files, folders, archives, URLs or packages. Default: `provdoc.yaml` and `schemas/`. */
  sources?: string[];
  /** The configuration file. */
  config?: string;
  /** The folder to write the site to. Default: `dist`. */
  out?: string;
  /** The path that the site is served under. Default: the path of `site`, else `/`. */
  base?: string;
  /** The public address of the site. */
  site?: string;
  /** On any warning, keep the old site and throw the warnings as an `InputError`. */
  strict?: boolean;
}

export interface BuildResult {
  /** The absolute path of the site. */
  outDir: string;
  providers: number;
  releases: number;
  pages: number;
  warnings: Problem[];
}

export interface ReadResult {
  /** `provider` and `version` are as a site would name them. */
  releases: { provider: string; version: string; model: Release }[];
  warnings: Problem[];
}

export interface DiffResult {
  changes: PublicChange[];
  /** With `usedIn`: the files, or parts of them, that could not be checked. They are warnings too. */
  unread?: Problem[];
  warnings: Problem[];
}

/** Builds a site, as `provdoc build` does. */
export function build(options?: BuildOptions): Promise<BuildResult>;

/** Reads every release that a source holds. */
export function read(source: string, options?: ReadOptions): Promise<ReadResult>;

/** Lists what changed between two sources, as `provdoc diff --format json` does. */
export function diff(
  oldSource: string,
  newSource: string,
  options?: DiffOptions,
): Promise<DiffResult>;
