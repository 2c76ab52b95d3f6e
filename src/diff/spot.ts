import type { SymbolList } from '../model/change-kinds.ts';
import type { Constraints } from '../model/constraints.ts';
import type { Pair } from '../model/pair.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import type { Change, Subject } from './change.ts';
import { asBoth, type Sides } from './verdict.ts';

/** What is being compared, and how users meet it. */
export interface Spot extends Pick<
  Change,
  'symbol' | 'subject' | 'steps' | 'method' | 'member' | 'keyword' | 'successor' | 'predecessor'
> {
  list?: SymbolList;
  replacement?: Change['replacement'];
  sides: Sides;
  /** Set on a type that lookups take as a filter, so that calls may write what is otherwise read. */
  isFilter?: boolean;
  /** The sides on which SDKs have plain values here, and not inputs or outputs. */
  plainSides?: Sides;
  /** Set where a property became read-only or settable, and on all that lies below it. */
  access?: 'changed' | 'inherited' | false;
  /** Terraform: what is written here can also be referred to. */
  isReadBack?: boolean;
  /** Terraform: this was a block, and is one still or may be written as one. */
  block?: 'kept' | 'tolerated';
  /** What declares the properties here. An SDK records other facts for each. */
  holder: 'resource' | 'call' | 'type' | 'configuration';
  /** Whether a resource's inputs or the settings lead here. Only there do SDKs apply defaults. */
  takesDefaults?: boolean;
  /** The constraints of the enclosing values, each with the number of steps that lead to it. */
  around?: { constraints: Pair<Constraints | undefined>; depth: number }[];
  /** Set below a property that is new. */
  isInNew?: boolean;
  /** The older kind kept every field that its schema did not declare. */
  wasUnpruned?: boolean;
}

type Origin = Pick<Spot, 'symbol' | 'subject' | 'steps'>;

export function originOf(member: ApiSymbol | NamedType, former = member): Origin {
  const { token, name, module } = member;
  const kind = member.kind === 'object' || member.kind === 'enum' ? 'type' : member.kind;
  const subject: Subject = { kind, name, module };
  if (former.token !== token) subject.formerToken = former.token;
  return { symbol: token, subject, steps: [] };
}

export function overviewSpot({ name }: Release, sides = asBoth): Spot {
  const subject: Subject = { kind: 'overview', name, module: '' };
  return { symbol: name, subject, steps: [], sides, holder: 'configuration' };
}

export function typeSpot(type: ApiSymbol | NamedType): Spot {
  return { ...originOf(type), sides: asBoth, holder: 'type' };
}
