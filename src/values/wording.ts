import { conditionText } from '../model/condition-text.ts';
import { didYouMean } from '../model/suggest.ts';
import { shorten } from '../model/text.ts';
import type { Finding, Path } from './finding.ts';
import { kindOf } from './specimen.ts';
import { toJson, type Value } from './tree.ts';

/** Completes a sentence that starts with the finding's path. */
export function wordingOf(finding: Finding): string {
  return finding.isSure ? faultText(finding, described(finding.value)) : 'could not be judged.';
}

/** The same for a user's file, with advice. It quotes no value, since any may be a secret. */
export function messageOf(finding: Finding): string {
  const { kind, value, isSure } = finding;
  if (!isSure && kind === 'rule')
    return `has a rule that could not be evaluated: ${shorten(finding.rule.rule.replace(/\s+/g, ' '), 200)}`;
  if (!isSure && kind === 'constraint')
    return `could not be checked for: ${shorten(conditionText(finding.condition), 300)}.`;
  if (kind === 'type' && finding.expected.length === 0)
    return 'has a type that the source does not define.';
  if (!isSure && kind === 'unknown-field' && finding.unlisted)
    return [finding.unlisted, adviceOn(finding)].filter(Boolean).join(' ');
  const text =
    kind === 'constraint'
      ? `does not fit the schema, which asks for: ${shorten(conditionText(finding.condition), 300)}.`
      : faultText(finding, kindNames[kindOf(value)]);
  const doubt = !isSure && kind !== 'deprecated' && 'No schema proves this.';
  return [text, adviceOn(finding), doubt].filter(Boolean).join(' ');
}

const kindNames = {
  null: 'nothing',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  string: 'a string',
  array: 'a list',
  object: 'a mapping',
};

function adviceOn(finding: Finding): string | undefined {
  switch (finding.kind) {
    case 'unknown-field':
      return didYouMean(String(finding.path.at(-1)), finding.known);
    case 'unknown-symbol': {
      const name = (token: string) => token.split(/[/:]/).at(-1) ?? token;
      const namesake = finding.known.findLast((it) => name(it) === name(finding.token));
      return namesake ? `Did you mean "${namesake}"?` : didYouMean(finding.token, finding.known);
    }
    case 'unserved':
      return finding.served.length > 0 ? `Use ${finding.served.join(' or ')}.` : undefined;
    case 'type': {
      const isUnquoted = finding.value.kind === 'scalar' && toJson(finding.value) !== null;
      return isUnquoted && finding.expected.includes('string') ? 'Put it in quotes.' : undefined;
    }
    default:
      return undefined;
  }
}

/** Such as `spec.rules[0].name`. */
export function pathText(path: Path): string {
  return path
    .map((step, at) => (typeof step === 'number' ? `[${step}]` : at > 0 ? `.${step}` : step))
    .join('');
}

function faultText(finding: Finding, value: string): string {
  switch (finding.kind) {
    case 'unserved':
      return 'has a version that is not served.';
    case 'unknown-symbol':
      return `names "${finding.token}", which is not in the schema.`;
    case 'unknown-field':
      return finding.isDropped
        ? 'is not declared, so it is dropped in silence.'
        : 'is not in the schema.';
    case 'missing-field':
      return 'is required, and is missing.';
    case 'read-only':
      return 'is read-only.';
    case 'nesting':
      return finding.property.block ? 'must be a block.' : 'must be set with "=".';
    case 'type':
      return `must be of type ${finding.expected.join(' or ')}, and is ${value}.`;
    case 'constraint':
      return `is ${value}, and the schema asks for: ${shorten(conditionText(finding.condition), 300)}.`;
    case 'malformed':
      return `${finding.demand}.`;
    case 'repeat':
      return `repeats ${finding.keys ? `the ${finding.keys.join(' and ')} of ` : ''}an earlier item.`;
    case 'rule':
      return `breaks a rule: ${sentence(finding.rule.message ?? finding.rule.rule)}`;
    case 'deprecated':
      return finding.reason ? `is deprecated: ${sentence(finding.reason)}` : 'is deprecated.';
  }
}

const sentence = (text: string) => text.trim().replace(/\.?$/, '.');

function described(value: Value): string {
  if (value.kind === 'list') return 'a list';
  if (value.kind === 'object') return 'a mapping';
  const scalar = toJson(value);
  return scalar === null ? 'nothing' : JSON.stringify(scalar).slice(0, 60);
}
