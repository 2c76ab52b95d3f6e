// Ties what is newly wrong to the change that explains it.
import type { ChangeKind } from '../../model/change-kinds.ts';
import { canonical } from '../../model/literals.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { isError, type Finding } from '../../values/finding.ts';
import type { Mention } from '../../values/mention.ts';
import { toJson } from '../../values/tree.ts';
import { messageOf } from '../../values/wording.ts';
import type { Change } from '../change.ts';
import type { Encounter } from './walk.ts';

/** The likeliest first, which also names a break that no change explains. */
const causes: Record<Finding['kind'], [ChangeKind, ...ChangeKind[]]> = {
  'unknown-symbol': ['symbol-removed', 'api-version-removed', 'symbol-renamed', 'kind-changed'],
  unserved: ['served-changed'],
  'unknown-field': ['property-removed', 'type-changed', 'constraint-changed', 'metadata-changed'],
  'missing-field': [
    'required-changed',
    'property-added',
    'access-changed',
    'default-changed',
    'type-changed',
  ],
  'read-only': ['access-changed', 'type-changed'],
  nesting: ['nesting-changed', 'type-changed'],
  type: ['type-changed', 'nesting-changed', 'constraint-changed', 'property-added'],
  constraint: ['constraint-changed', 'enum-value-removed', 'type-changed', 'nesting-changed'],
  repeat: ['constraint-changed', 'type-changed'],
  rule: ['rule-changed', 'type-changed'],
  malformed: ['constraint-changed'],
  deprecated: ['deprecation-changed'],
};

/** These also answer for what lies within the value. */
const reachingIn: ChangeKind[] = ['type-changed', 'constraint-changed', 'metadata-changed'];

/** The keywords of a change that can bring each kind of finding, besides a constraint's own. */
const keywords: Partial<Record<Finding['kind'], string[]>> = {
  'unknown-field': ['freeForm', 'embeddedResource'],
  type: ['nullable', 'elementDefault'],
  repeat: ['set', 'listKeys'],
};

const namesIn = ({ path }: Finding) => path.filter((step) => typeof step === 'string');

/** The nearest of the changes that lie on the way to a finding. */
export function causeOf(finding: Finding, encounters: Encounter[]): Encounter | undefined {
  const names = namesIn(finding);
  const rank = ({ change }: Encounter) => causes[finding.kind].indexOf(change.kind);
  return encounters
    .filter(
      (it) =>
        rank(it) >= 0 &&
        it.path.every((name, at) => name === names[at]) &&
        (it.path.length === names.length || reachingIn.includes(it.change.kind)) &&
        explains(it.change, finding, names.length - it.path.length),
    )
    .sort((a, b) => b.path.length - a.path.length || rank(a) - rank(b))[0];
}

function explains(change: Change, finding: Finding, distance: number): boolean {
  switch (change.kind) {
    case 'rule-changed':
      return finding.kind === 'rule' && finding.rule.rule === change.after;
    case 'enum-value-removed':
      return canonical(toJson(finding.value)) === canonical(change.before);
    case 'nesting-changed':
      // An expression in the new form is what the change asks for.
      return finding.isSure;
    case 'constraint-changed': {
      const { name, depth = 0 } = change.keyword ?? {};
      if (finding.kind !== 'constraint')
        return distance <= depth + 1 && (keywords[finding.kind]?.includes(name ?? 'set') ?? false);
      if (distance > depth) return false;
      if (name === '') return finding.keyword === 'combinations';
      return name === undefined || name in finding.condition;
    }
    default:
      return true;
  }
}

/** Whether it counts without a change. None records that a chart lost a commented-out key. */
export function standsAlone(finding: Finding): boolean {
  return finding.isSure || (finding.kind === 'unknown-field' && finding.unlisted !== undefined);
}

/** For what no change explains, such as a field that stayed when `apiVersion` was changed. */
export function breakOf(finding: Finding, { tokens }: Mention, symbol?: ApiSymbol): Change {
  const token = symbol?.token ?? tokens[0] ?? '';
  const steps = namesIn(finding);
  const effect = isError(finding) ? 'refuses' : finding.isSure ? 'ignores' : 'may ignore';
  return {
    severity: 'breaking',
    ...(!finding.isSure && { may: true }),
    kind: causes[finding.kind][0],
    symbol: token,
    path: steps.join('.') || null,
    before: null,
    after: null,
    reason: `The newer release ${effect} this. It ${messageOf(finding)}`,
    subject: {
      kind: symbol?.kind ?? 'resource',
      name: symbol?.name ?? token,
      module: symbol?.module ?? '',
    },
    steps,
  };
}
