import type { LanguageId } from '../model/language.ts';
import type { Pair } from '../model/pair.ts';
import type { JsonValue, Property, Scalar } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Resource } from '../model/symbol.ts';
import type { PrimitiveName, TypeRef } from '../model/types.ts';

/**
 * What is particular to the tool that a provider is for. Other code asks its ecosystem what to do,
 * and never which one it is. Each starts from `defaults` and says where it differs.
 */
export interface Ecosystem {
  label: string;
  /** The words that the tool's users know. */
  words: Record<'release' | 'module' | 'inputs' | 'outputs' | 'secret', string>;
  /** Completes "A schema cannot show". */
  beyondSchema: string;
  /** What makes one release: a package, which has a name, or the files in a folder. */
  unit: 'package' | 'folder';
  /** Whether a provider gives its schema only when it is run. */
  runsForSchema: boolean;
  /** What adds a repository's other files to a release, in order. See `input/overlays`. */
  overlays: OverlayName[];
  /** What reads its users' files. See `input/uses`. */
  userFiles: 'manifests' | 'pulumi-yaml' | 'hcl';
  /** In the order of the language switch. See `languages`. */
  dialectsOf: (release: Release) => Dialect[];
  /** The sites on which its providers' pages stand. `pages` matches up to a provider's own. */
  registries: { host: string; pages: RegExp }[];
  /** The outputs that a symbol has although no schema lists them. */
  implicitOutputs: (symbol: ApiSymbol) => Property[];
  /** Whether the last part of a module's name is an API version. */
  isApiVersion: (part: string) => boolean;
  /** Whether a member's description is plain text, and not Markdown. */
  isPlainText: (member?: object) => boolean;
  values: ValueRules;
  changes: ChangeRules;
  pages: PageRules;
  examples: ExampleRules;
}

export type OverlayName =
  'terraform-docs' | 'terraform-module' | 'pulumi-docs' | 'guides' | 'chart' | 'samples';

/** A language as one ecosystem writes it. */
export type Dialect =
  LanguageId | `${'yaml' | 'typescript' | 'hcl'}-manifest` | `${'yaml' | 'hcl'}-values`;

/** What a change means for the tool's users. A `harm` is why a change breaks, where it does. */
export interface ChangeRules {
  /** Whether each value of one scalar type is one of another, to the `rules` that read it too. */
  widens: (before: PrimitiveName, after: PrimitiveName, rules: string[]) => boolean;
  /** A set is addressed in another way than a list, so a change between them is one of nesting. */
  setsAreContainers?: true;
  /** Why two defaults that differ come to the same. `isCounted`: the holder must have some keys. */
  whyAlike: (
    defaults: Pair<{ value: JsonValue | undefined; type: TypeRef }>,
    event: string,
    isCounted: boolean,
    path: string[],
  ) => string | undefined;
  /** Keys and types that no schema demands are only suggested, so their change is never sure. */
  ignoresUnknownKeys?: true;
  harmOfSecrecy: (owner: string) => string | undefined;
  harmOfSettable: (property: Property) => string | undefined;
  /** Of objects that move to another container. */
  harmOfNesting?: string;
  /** Of an input whose items may now repeat. It follows the word "so". */
  harmOfRepeats?: string;
  /** Of a list that becomes a set, where repeats are not refused. It follows the word "so". */
  harmOfSets?: string;
  /** The properties to compare as a resource's inputs, and as its outputs. */
  listsOf: (resources: Pair<Resource>) => Record<'inputs' | 'outputs', Pair<Property[]>>;
  /** The kinds of resource whose inputs can also be referred to. */
  readBack: Resource['kind'][];
  /** The paths that come and go with another fact, which is reported instead. */
  derivedPaths: string[];
  /** The top fields that keep keys which their schema does not declare. */
  openFields: string[];
  /** The members to report one by one when an output comes or goes. */
  outputsBelow: (release: Release, type: TypeRef) => Property[];
  /** Says in which lists a change lies, from a text such as `outputs and lookup filters`. */
  whereabouts: (lists: string) => string | undefined;
}

interface PageRules {
  /** What an output's row says of whether it is there, and of who sets it. */
  outputBadges: (property: Property) => { label: string; tone?: 'quiet' }[];
  /** The groups in which to name the inputs that are outputs too. */
  repeatGroups: { label: string; holds: (property: Property) => boolean }[];
  /** The top rows that are the same on every page. */
  boilerplate: string[];
  /** The top rows that start open. */
  openRows: string[];
  /** What a page lists of the modules below it. */
  moduleIndex: 'modules' | 'symbols';
  /** The start of a symbol's name that its authors' links mostly drop. */
  droppedInLinks: RegExp;
  /** What a provider's names all start with, which the sidebar leaves out. */
  namePrefix: (provider: string) => string;
}

interface ExampleRules {
  /** How authors write theirs. */
  authoredAs: 'manifest' | 'hcl' | 'program';
  /** The top field that must be written, and below which a symbol's own fields start. */
  body?: string;
  /** Set where an example keeps to the defaults: the paths of the values that say most. */
  telling?: RegExp[];
  /** The objects that get nothing but what they require. */
  bare: string[];
  /** Whether users write an input, which the tool would otherwise fill in. */
  isWritten: (input: Property) => boolean;
  /** Where a secret comes from, so that it does not stand in the example. */
  secretsFrom?: 'configuration' | 'variables';
  /** How many values an object's rules get to choose from, where a field takes any number. */
  choices: number;
  /** Of an object that is named after its symbol, and the least of a field that stands alone. */
  weights: { namesake: number; alone: number };
}

/** How the tool reads what its users write. */
export interface ValueRules {
  /** What a scalar becomes where a type is asked for. It stays as it is if it cannot be converted. */
  convert: (value: Scalar, type: PrimitiveName) => Scalar;
  /** What the tokens of one provider share, such as an API group. */
  familyOf: (token: string) => string;
  /** Defaults take the place of what is left out, before anything is checked. */
  fillsDefaults: boolean;
  /** What is written is laid over a tree of defaults, in which a null deletes. */
  mergesDefaults?: boolean;
  /** Only a schema requires or constrains, even where the keys and types are known from docs. */
  provesDemands?: boolean;
  /** What is said of a key that no schema refuses. It follows the key's path. */
  unlisted?: string;
  /** Whether the field at a path needs neither a declaration nor a value, given those beside it. */
  isImplied: (path: (string | number)[], siblings: ReadonlyMap<string, unknown>) => boolean;
  /** A null in a list is refused, and so is a repeat in a set. */
  hasStrictLists: boolean;
  /** Below the top, what an object's type does not declare is dropped without an error. */
  dropsUnknownAttributes?: true;
  /** A null counts as a value, unless its property is not `nullable`. */
  takesNull?: true;
  /** An output that a file sets is ignored, and not refused. */
  takesOutputs: boolean;
  /** Whether a path in users' code can lead to an input or an output alike. */
  hasOneList: boolean;
}
