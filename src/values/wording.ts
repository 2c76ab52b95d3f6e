import { conditionText } from '../model/condition-text.ts';
import { shorten } from '../model/text.ts';
import type { Finding } from './finding.ts';
import { toJson, type Value } from './tree.ts';

/** Completes a sentence that starts with the finding's path. */
export function wordingOf(finding: Finding): string {
  if (!finding.isSure) return 'could not be judged.';
  switch (finding.kind) {
    case 'unserved':
      return 'is not served.';
    case 'unknown-symbol':
    case 'unknown-field':
      return 'is not in the schema.';
    case 'missing-field':
      return 'is required, and is missing.';
    case 'read-only':
      return 'is read-only.';
    case 'nesting':
      return finding.property.block ? 'must be a block.' : 'must be set with "=".';
    case 'type':
      return `must be of type ${finding.expected.join(' or ')}, and is ${described(finding.value)}.`;
    case 'constraint':
      return `is ${described(finding.value)}, and the schema asks for: ${shorten(conditionText(finding.condition), 300)}.`;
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
