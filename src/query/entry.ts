import type { LanguageId } from '../model/language.ts';
import type { SymbolKind } from '../model/symbol.ts';

/** In the order in which the filter lists them. */
export const kindLabels = {
  resource: 'Resource',
  component: 'Component',
  dataSource: 'Data source',
  ephemeralResource: 'Ephemeral resource',
  listResource: 'List resource',
  action: 'Action',
  stateStore: 'State store',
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
  /** The provider's folder. Empty for a guide. */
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
  summary?: string;
  /** How many members it has. Of two namesakes, the larger is more often meant. */
  size?: number;
  /** Numbers the rows that hold its members. */
  tree?: number;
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
  deprecated?: true;
  summary?: string;
}

/** Something that a name can find. */
export interface Entry {
  subject: SearchSubject;
  member?: Member;
}

export interface Filters {
  provider?: string;
  kind?: string;
}

export function kindOf({ subject, member }: Entry): Kind {
  return (member ?? subject).kind;
}

export function isSymbolKind(kind: Kind): boolean {
  return !/^(?:method|property|type|value|module|overview|guide|change)$/.test(kind);
}

export function namesOf({ name, spellings = {}, aliases = [] }: SearchSubject): string[] {
  return [name, ...Object.values(spellings), ...aliases];
}
