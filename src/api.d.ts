// The types of `import 'provdoc'`, which index.ts implements. An importer's compiler checks every
// file that is named here, so these must import nothing but types from one another.
import type { Problem } from './model/problem.ts';
import type { PublicChange } from './diff/change.ts';
import type { LanguageId } from './model/language.ts';
import type { Release } from './model/release.ts';

export { InputError, NotFoundError } from './model/problem.ts';
export type { PublicChange as Change, Problem, Release };

interface CommonOptions {
  /** Where relative paths start, and where `.provdoc/` is kept. Default: the working directory. */
  cwd?: string;
}

export interface DiffOptions extends CommonOptions {
  /** Keep only the changes that touch these files and folders, and give each its `uses`. */
  usedIn?: string | string[];
  /** Patterns, as in `.gitignore`, for what to pass over in the folders of `usedIn`. */
  exclude?: string[];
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

export interface GenerateOptions extends Omit<BuildOptions, 'strict'> {
  /** The folder to write the pages to. */
  out: string;
  /** Default: `mdx`. */
  format?: 'mdx' | 'markdown' | 'starlight' | 'docusaurus' | 'mkdocs' | 'hugo' | 'json-schema';
  /** One page for each provider. Only for Markdown. */
  singleFile?: boolean;
  /** Only these languages. Only for Markdown. */
  languages?: LanguageId[];
  /** Write nothing, and only find the differences. */
  check?: boolean;
}

export interface GenerateResult extends BuildResult {
  /** How the folder differed, by path within it. MDX is compared only with `check`. */
  differences: { file: string; state: 'missing' | 'stale' | 'left over' }[];
}

export interface ExplainChoices {
  /** The language to spell in. Default: the provider's first. */
  language?: LanguageId;
  /** List the fields at every depth. */
  recursive?: boolean;
  /** Only this provider, by its name in URLs or its title. */
  provider?: string;
  /** A version. Default: the latest. */
  release?: string;
}

export interface ExplainOptions extends ExplainChoices, Omit<BuildOptions, 'out' | 'strict'> {}

/** What is said of a symbol and of a field alike. Descriptions are Markdown. */
export interface Explained {
  required: boolean;
  /** Such as `secret` or `replaces on change`. */
  badges: string[];
  /** Such as the default, the allowed values and the rules. */
  facts: { label: string; values: string[] }[];
  /** Such as `added in 1.2.0`. */
  milestones: string[];
  deprecation?: string;
  description: string;
}

export interface ExplainedField extends Explained {
  /** As the language spells it. */
  name: string;
  /** As the schema spells it. An enum's member has none. */
  wireName?: string;
  /** For an enum's member, its value. */
  type: string;
  /** How many fields lie directly below it. */
  childCount: number;
  /** Those fields, with `recursive`. */
  lists?: Explanation['lists'];
  /** With `recursive`, in place of `lists`: the path at which they have been listed already. */
  sameAs?: string;
}

export interface Explanation extends Explained {
  /** The name that leads here and nowhere else. */
  name: string;
  /** As the language spells it. */
  title: string;
  /** Such as `resource`, `function`, `field` or `output`. */
  kind: string;
  provider: string;
  version: string;
  language: LanguageId;
  /** Its place on the site: a path, or a whole URL when the site's address is known. */
  url: string;
  /** Of a field. */
  type?: string;
  /** Of a function, a method, or a resource's constructor. */
  signature?: string;
  /** Such as the inputs and the outputs. `repeats` names the inputs that are outputs too. */
  lists: { title: string; fields: ExplainedField[]; repeats?: string[] }[];
  /** A whole program or manifest. */
  example?: string;
  /** How to adopt a resource that exists already, as Markdown. */
  import?: string;
  /** Newest first. */
  history: { version: string; severity: PublicChange['severity']; may?: true; change: string }[];
}

export interface ReadResult {
  /** `provider` and `version` are as a site would name them. */
  releases: { provider: string; version: string; model: Release }[];
  warnings: Problem[];
}

export interface DiffResult {
  changes: PublicChange[];
  /** What could not be checked: parts of a source and, with `usedIn`, your files or parts of them. */
  unread?: Problem[];
  /** With `usedIn`: what is worth knowing and fails nothing, such as a section of an upgrade guide. */
  notes?: Problem[];
  warnings: Problem[];
}

export interface SearchFilters {
  /** Only this provider, by its name in URLs or its title. */
  provider?: string;
  /** Only this kind of result, such as `resource` or `property`. */
  kind?: string;
  /** How many results at most. Default: 20. */
  limit?: number;
}

export interface SearchOptions extends SearchFilters, Omit<BuildOptions, 'out' | 'strict'> {}

export interface SearchHit {
  /** Such as `Vault` or `Vault.network.rules`. */
  name: string;
  /** Such as `resource`, `function`, `property`, `type`, `guide` or `change`. */
  kind: string;
  /** The provider's name in URLs. Empty for a guide of the whole site. */
  provider: string;
  module: string;
  /** Of the symbol or type that the result is, or belongs to. */
  token?: string;
  /** The dotted wire names of a property, method or enum value, below that symbol or type. */
  path?: string;
  /** `deprecated`, or for example `removed in 2.0.0`. */
  warning?: string;
  /** The start of its description, or the passage that holds the words. */
  summary: string;
  /** Its place on the site: a path, or a whole URL when the site's address is known. */
  url: string;
}

export interface SearchResult {
  /** The best first. */
  results: SearchHit[];
  warnings: Problem[];
}

export interface ValidateOptions extends Pick<BuildOptions, 'cwd' | 'config' | 'site'> {
  /** The sources. Default: those that `build` reads. */
  against?: string[];
  /** Patterns for the files and folders to pass over. */
  exclude?: string[];
}

export interface ValidationFinding {
  file: string;
  /** Counted from 1. */
  line: number;
  severity: 'error' | 'warning';
  message: string;
  /** The field's place on the site: a path, or a whole URL when the site's address is known. */
  url: string;
}

export interface ValidateResult {
  findings: ValidationFinding[];
  /** What could not be checked. The files have passed only if this is empty. */
  unread: Problem[];
  checked: { files: number; objects: number };
  /** The kinds that no source has, which were left out. */
  otherKinds: { kind: string; objects: number }[];
  warnings: Problem[];
}

/** Builds a site, as `provdoc build` does. */
export function build(options?: BuildOptions): Promise<BuildResult>;

/** Writes the pages as MDX or Markdown, or JSON Schemas, as `provdoc generate` does. */
export function generate(options: GenerateOptions): Promise<GenerateResult>;

/**
 * Explains a symbol or field, as `provdoc explain --format json` does. Rejects with a
 * `NotFoundError` when the name means nothing, or several things.
 */
export function explain(
  name: string,
  options?: ExplainOptions,
): Promise<Explanation & { warnings: Problem[] }>;

/** Reads every release that a source holds. */
export function read(source: string, options?: ReadOptions): Promise<ReadResult>;

/** Lists what changed between two sources, as `provdoc diff --format json` does. */
export function diff(
  oldSource: string,
  newSource: string,
  options?: DiffOptions,
): Promise<DiffResult>;

/** Searches the sources' names and text, as `provdoc search --format json` does. */
export function search(words: string, options?: SearchOptions): Promise<SearchResult>;

/** Checks files and folders against the sources, as `provdoc validate --format json` does. */
export function validate(
  paths: string | string[],
  options?: ValidateOptions,
): Promise<ValidateResult>;
