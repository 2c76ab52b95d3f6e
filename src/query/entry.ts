import type { LanguageId } from '../model/language.ts';
import type { SymbolKind } from '../model/symbol.ts';
import { percentDecoded } from '../model/text.ts';
import type { Excerpt } from './excerpt.ts';

/** In the order in which the filter lists them. */
export const kindLabels = {
  resource: 'Resource',
  component: 'Component',
  dataSource: 'Data source',
  ephemeralResource: 'Ephemeral resource',
  listResource: 'List resource',
  action: 'Action',
  stateStore: 'State store',
  values: 'Values',
  function: 'Function',
  provider: 'Configuration',
  method: 'Method',
  property: 'Property',
  type: 'Type',
  value: 'Enum value',
  module: 'Module',
  overview: 'Overview',
  guide: 'Guide',
  change: 'Change',
} satisfies Record<SymbolKind, string> & Record<string, string>;

export type Kind = keyof typeof kindLabels;

/** A page, or a type on one. */
export interface SearchSubject {
  kind: Kind;
  name: string;
  /** The provider's folder. Empty for a guide of the whole site. */
  provider: string;
  module: string;
  /** Below the site's base. */
  href: string;
  token?: string;
  /** Those that differ from `name`. */
  spellings?: Partial<Record<LanguageId, string>>;
  /** Further names that lead to it, such as a Kubernetes short name. */
  aliases?: string[];
  /** Another API version of it is preferred. */
  superseded?: true;
  deprecated?: true;
  /** Of its release, unless that is the latest. */
  version?: string;
  /** The first release that no longer has it. */
  removedIn?: string;
  summary?: string;
  /** How many members it has. Of two namesakes, the larger is more often meant. */
  size?: number;
  /** Names the rows that hold its members. */
  tree?: string;
}

export interface Member {
  kind: 'property' | 'value' | 'method';
  /** Wire names, from the subject down to the member itself. */
  path: string[];
  /** Present when it is not the dotted path. */
  anchor?: string;
  alias?: string;
  /** The named type that declares it. */
  type?: string;
  /** The provider sets it, as with an output or a status. */
  isOutput?: true;
  deprecated?: true;
  summary?: string;
}

/** Something that a name can find. */
export interface Entry {
  subject: SearchSubject;
  member?: Member;
}

/** A result. One from the full text has an excerpt, and may lie under a heading of its page. */
export interface Match extends Entry {
  section?: { anchor: string; title: string };
  excerpt?: Excerpt;
}

export interface Filters {
  provider?: string;
  kind?: string;
  /** A path in the release that the reader has open. An older one's names replace the latest's. */
  release?: string;
}

/** The page below the site's base, and the anchor on it. */
export function addressOf({ subject, member, section }: Match): [page: string, anchor: string] {
  const [page = '', own = ''] = subject.href.split('#');
  const anchor = member ? (member.anchor ?? member.path.join('.')) : section?.anchor;
  return [page, anchor ?? percentDecoded(own)];
}

/** The values of the kind filter that let a kind through. */
export function filtersFor(kind: Kind): Kind[] {
  return kind === 'component' ? [kind, 'resource'] : [kind];
}

export function kindOf({ subject, member }: Entry): Kind {
  return (member ?? subject).kind;
}

/** The kind that it ranks as. A Terraform module is a component, though a folder's page has its kind. */
export function roleOf({ kind, token }: SearchSubject): Kind {
  return kind === 'module' && token !== undefined ? 'component' : kind;
}

/** A symbol that fetches or computes something, and leaves nothing behind. */
export function onlyReads({ kind }: SearchSubject): boolean {
  return /^(?:dataSource|function|ephemeralResource|listResource)$/.test(kind);
}

/** The pages that list a provider's settings. */
export function holdsSettings({ kind }: SearchSubject): boolean {
  return kind === 'overview' || kind === 'provider';
}

/** From 0 for what one would write, up to 2 for what a data source returns. */
export function stepsFromWriting({ subject, member }: Entry): number {
  return Number(onlyReads(subject)) + Number(member?.isOutput ?? false);
}

export function namesOf({ name, spellings = {}, aliases = [] }: SearchSubject): string[] {
  return [name, ...Object.values(spellings), ...aliases];
}
