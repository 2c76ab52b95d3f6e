import type { Knowledge } from './knowledge.ts';
import type { LanguageId } from './language.ts';
import type { Property } from './property.ts';
import type { PulumiPackage } from './pulumi.ts';
import type { Described } from './sections.ts';
import type { ApiSymbol } from './symbol.ts';
import type { NamedType } from './types.ts';

/** The tool that a reader of the pages uses. Each has its module in `ecosystems/`. */
export type EcosystemName = 'pulumi' | 'kubernetes' | 'terraform' | 'helm' | 'terraform-module';

export type SourceFormat =
  | 'pulumi-schema'
  | 'pulumi-python'
  | 'pulumi-node'
  | 'crd'
  | 'helm-values'
  | 'kubernetes-openapi'
  | 'cdktf'
  | 'terraform'
  | 'terraform-docs'
  | 'terraform-module';

/**
 * One version of one provider, as plain JSON. Names are other people's text, so collections are
 * lists and never objects keyed by name.
 */
export interface Release extends Described {
  /** The name that the source gives itself, such as `consul`. */
  name: string;
  /** No file says what the provider is called, so `name` is only a stand-in. */
  isNameGuessed?: boolean;
  /** Without a leading `v`. Most schemas carry none. */
  version?: string;
  /** When its tag was made, in ISO 8601. */
  date?: string;
  origin?: ReleaseOrigin;
  notes?: ReleaseNotes;
  ecosystem: EcosystemName;
  /** What it was read from. To learn what that implies, ask `howKnown`. */
  format: SourceFormat;
  known?: Knowledge;
  /** The language of the SDK that it was read from, whose spellings its text uses. */
  sdkLanguage?: LanguageId;
  /** The language to offer first, where the source is meant for users of one. */
  firstLanguage?: LanguageId;
  /** The only languages to offer, where the author has chosen some. */
  languages?: LanguageId[];
  displayName?: string;
  /** One sentence, where the first of `description` is not meant as one. */
  summary?: string;
  logo?: { extension: string; base64: string };
  /** The pages of its repository that are about no symbol, in the order to list them. */
  articles?: Article[];
  pictures?: Picture[];
  publisher?: string;
  license?: string;
  homepage?: string;
  repository?: string;
  /** Whose work it is based on, in Markdown. */
  attribution?: string;
  /** Every page of its docs, and the other files that its pages link to as their source. */
  files?: ReleaseFile[];
  /** Settings of the default provider, as in `pulumi config set`. */
  configuration: Property[];
  /** Sorted by module, then name. */
  symbols: ApiSymbol[];
  /** Sorted by token. */
  types: NamedType[];
  pulumi?: PulumiPackage;
  terraform?: {
    /** As in `required_providers`, such as `hashicorp/tls`. Old schemas do not say. */
    source?: string;
  };
}

export type Member = ApiSymbol | NamedType;

/** Where on the web the files of a release are. */
export interface ReleaseOrigin {
  /** The repository's web address, without credentials. */
  repository: string;
  /** A tag, or else a commit. */
  ref: string;
  /** The default branch. */
  branch?: string;
  /** It is a working copy, so all of this changes with the next commit or clone. */
  isCheckout?: true;
}

/** What a release's authors wrote about it in their changelog. */
export interface ReleaseNotes {
  markdown: string;
  /** From the root of the repository. */
  file: string;
}

export interface ReleaseFile {
  /** As its source gave it. A folder that the user names stands at `docs/` or `examples/`. */
  path: string;
  /** From the root of the repository at `origin`, if it lies there. */
  inRepository?: string;
  /** What a person would edit there: the file, or its template. A generated file has neither. */
  editable?: string;
}

/** A guide that comes with a release, and so has that release's versions and languages. */
export interface Article {
  /** Its file's path in the docs without the extension, by which other pages link to it. */
  name: string;
  title: string;
  /** Its path, as in `Release.files`. */
  file?: string;
  /** The titles of the folders that hold it in the table of contents, outermost first. */
  folders?: string[];
  /** A heading to list it under. */
  category?: string;
  summary?: string;
  /** Its text, in the Markdown of descriptions. */
  description: string;
}

/** An image that a guide or the overview shows. Its bytes stay outside the model. */
export interface Picture {
  /** The guide's name, which is empty for the overview. */
  article: string;
  /** As the page writes it. */
  url: string;
  file: string;
  /** Of its content, by which releases share it. */
  digest: string;
}
