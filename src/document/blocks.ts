import type { PhrasingContent, RootContent } from 'mdast';
import type { Severity } from '../diff/change.ts';
import type { SampleLines } from '../examples/authored/sample-lines.ts';
import type { LanguageId, Snippet, Spelled } from '../model/language.ts';
import type { Property } from '../model/property.ts';
import type { EnumMember, ObjectType } from '../model/types.ts';
import type { ListName } from '../routes/page-anchors.ts';
import type { SourceLinks } from '../routes/repository-links.ts';
import type { ChangeBlocks, NotesSource, ReleaseEntry } from './changes/blocks.ts';
import type { Badge, Description, Fact, Inline, Link, Words } from './text.ts';

/** What a page says, in whatever format it is written. Every `href` is a path on the site. */
export interface Document {
  href: string;
  /** The same in every language, most specific first: the page, its module, its release. */
  titles: [string, ...string[]];
  heading: Words;
  /** The URL of an image to show beside the heading. */
  logo?: string;
  summary: string;
  /** The first is shown until the reader chooses. */
  languages: LanguageId[];
  /** The pages from the provider's overview down to this one, which is the last. */
  trail: Link[];
  /** What stands with the heading. */
  lead: Block[];
  blocks: Block[];
}

/** Each kind of block, with what it holds. What is costly to make is behind a function. */
interface Blocks extends ChangeBlocks {
  /** What kind of page this is. */
  meta: {
    label: string;
    isDeprecated?: boolean;
    /** Present when it says more than the heading. */
    token?: string;
    /** Such as "added in 1.2.0". */
    milestones?: Link[];
    version?: string;
    /** Such as "32 resources · 23 functions". */
    contents?: string;
  } & SourceLinks;
  /** Targets for links to what an author left out of a page. */
  anchors: { anchors: string[] };
  /** Former tokens. */
  aliases: { names: string[] };
  apiVersions: {
    versions: (Link & { status: string; isCurrent: boolean })[];
    /** The page that compares them. */
    comparison?: Link;
  };
  heading: {
    depth: 2 | 3 | 4 | 5 | 6;
    nodes: PhrasingContent[];
    /** The words of `nodes` in the first language. */
    text: string;
    /** Absent where nothing links to the heading. */
    anchor?: string;
    /** What the section lists, when it is one of provdoc's own. */
    lists?: ListName | 'methods';
  };
  /** An author's text. Its headings and unnested code are blocks of their own. */
  prose: { nodes: RootContent[] };
  description: { text: Description; isDeprecation?: boolean };
  /** A sentence of provdoc's own. */
  note: { role: 'intro' | 'meta' | 'empty' | 'example' | 'change' | 'parts'; text: Inline[] };
  facts: { role: 'about' | 'kind' | 'type' | 'constraints'; facts: Fact[] };
  /** One example or command. `tabsOf` says which listing each language gets. */
  code: {
    snippets: Listing[];
    /** Generated code, for the languages that the author left out. */
    fillers?: () => Listing[];
    /** Opens the sentence that introduces another language's code in place of the reader's. */
    standInNote?: string;
  };
  /** A language that has no such declaration is absent. */
  signature: { snippets: Spelled<Listing> };
  /** An example that can be folded away. */
  example: { title: string; isOpen?: boolean; isGenerated?: boolean; blocks: Block[] };
  /** Properties or enum values. A tree can be opened all at once. */
  rows: { rows: Row[]; isTree?: boolean };
  /** Properties that earlier rows describe, as links to those rows. */
  repeats: { intro?: string; groups: Fact[] };
  table: { columns: string[]; rows: Inline[][][] };
  /** A method or a type, under a heading of its own. */
  member: {
    depth: 2 | 3;
    /** The wire name. */
    name: string;
    heading: Words;
    anchor: string;
    badges: Badge[];
    milestones: Link[];
    deprecation?: Description;
    /** The author's text, which comes before `blocks`. */
    authored: Block[];
    blocks: () => Block[];
  };
  /** Links to other pages. Their texts are names in code, unless `isProse`. */
  index: { title?: string; entries: IndexEntry[]; isCompact?: boolean; isProse?: boolean };
  /** Newest first. */
  history: {
    releases: (Link & {
      changes: { severity: Severity; may?: true; href: string; text: Inline[] }[];
      /** How many more the release's link leads to. */
      leftOut: number;
    })[];
  };
  /** Newest first. */
  releases: { releases: ReleaseEntry[] };
  /** The providers of a site. */
  providers: { providers: ProviderListing[] };
  /** Generated blocks under a name. MDX holds only that name, as a component. */
  part: { name: PartName; of?: string; blocks: () => Block[] };
}

export type BlockKind = keyof Blocks;

export type Block<Kind extends BlockKind = BlockKind> = {
  [K in Kind]: { kind: K } & Blocks[K];
}[Kind];

/** A writer's function for each kind of block. The type checker refuses a table that lacks one. */
export type BlockWriters<Context, Output> = {
  [Kind in BlockKind]: (block: Block<Kind>, context: Context) => Output;
};

export function writeBlock<Kind extends BlockKind, Context, Output>(
  writers: BlockWriters<Context, Output>,
  block: Block<Kind>,
  context: Context,
): Output {
  return writers[block.kind](block, context);
}

/** The blocks within a block. */
export function blocksIn(block: Block): Block[] {
  if (block.kind === 'member') return [...block.authored, ...block.blocks()];
  return block.kind === 'part' ? block.blocks() : block.kind === 'example' ? block.blocks : [];
}

export interface Listing extends Snippet {
  /** In order, by their place in `code`. Only HTML asks for them. */
  links?: () => CodeLink[];
}

export interface CodeLink {
  start: number;
  end: number;
  href: string;
  /** Set if a row leads back to it. */
  anchor?: string;
}

export type PartName =
  | 'About'
  | 'Anchors'
  | 'Calls'
  | 'EditorComment'
  | 'GeneratedExamples'
  | 'Guides'
  | 'History'
  | 'Install'
  | 'KindFacts'
  | 'Lookup'
  | 'Modules'
  | 'PrinterColumns'
  | 'Properties'
  | 'Requirements'
  | 'Resources'
  | 'RootConstraints'
  | 'Signature'
  | 'Symbols'
  | 'TypeFacts'
  | 'Types';

export interface Row {
  /** For a property, the dotted path of wire names. */
  anchor: string;
  member: Property | EnumMember;
  /** The same object wherever a release shows this member, so a writer can remember its output. */
  head: () => RowHead;
  milestones: Link[];
  /** Every symbol has it, as every kind has `apiVersion`, so it can be folded away. */
  isBoilerplate?: boolean;
  deprecation?: Description;
  description?: Description;
  /** Where an author sets it: a place in the page's examples, else some lines of another. */
  example?: () => { href: string } | SampleLines | undefined;
  /** One for each object type that the property can hold. */
  branches: Branch[];
}

export interface RowHead {
  name: Spelled;
  /** For an enum's member, its value. */
  type: Spelled<{ text: string; href?: string }[]>;
  badges: Badge[];
  facts: Fact[];
}

export interface Branch {
  type: ObjectType;
  /** Such as "3 properties". */
  size: string;
  /** What tells it from the property's other branches, such as `kind: "WebHook"`. */
  labels: Words[];
  /** The labels are settings that select the branch, and not its type's name. */
  isSelected: boolean;
  isOpen: boolean;
  /** Set when the page has no room for the rows, or the type contains itself: where they are. */
  elsewhere?: string;
  /** Of a core type that is `elsewhere`: its rows' anchors, for a writer that cannot fetch rows. */
  foldedAnchors?: () => string[];
  /** Following branches that are `elsewhere` may never end. */
  rows: () => Row[];
}

interface IndexEntry extends Link {
  isDeprecated?: boolean;
  isCurrent?: boolean;
  /** A few words beside the link, such as its API versions. */
  tag?: string;
  summary?: string;
}

export interface ProviderListing {
  name: string;
  title: string;
  href: string;
  /** Its folder at the top of the site. */
  segment: string;
  summary: string;
  logo?: string;
  ecosystem: string;
  /** Of all its releases. These tell it from another provider of its name. */
  origin: { ecosystems: string[]; makers: string[] };
  contents: string;
  latestVersion: string;
  /** Of the latest release. */
  languages: LanguageId[];
  changelogHref: string;
  /** Newest first. */
  releases: ReleaseEntry<NotesSource>[];
}
