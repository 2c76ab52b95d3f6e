// The words for one change.
import type { Change, ExampleCode, Subject } from '../../diff/change.ts';
import type { ChangeKind } from '../../model/change-kinds.ts';
import type { JsonValue } from '../../model/property.ts';
import { clip, upperFirst } from '../../model/text.ts';
import type { ComparisonPage } from '../../routes/comparison-routes.ts';
import { symbolKinds } from '../page-titles.ts';

export function isAboutText({ kind }: Change): boolean {
  return kind === 'description-changed' || kind === 'deprecation-changed';
}

export function isAboutData({ kind }: Change): boolean {
  return kind === 'default-changed' || kind.startsWith('enum-value');
}

/** A property came or went, and its docs give no type. */
export function lacksType({ may, kind, before, after }: Change): boolean {
  return may === true && kind.startsWith('property-') && (before ?? after) === 'unknown';
}

/** The words for `false` and `true`. */
const states: Partial<Record<ChangeKind, [string, string]>> = {
  'required-changed': ['optional', 'required'],
  'secret-changed': ['not secret', 'secret'],
  'replace-changed': ['updates in place', 'replaces on change'],
  'served-changed': ['not served', 'served'],
  'storage-changed': ['not stored', 'stored'],
};

const maxValueLength = 1500;

export function valueText(change: Change, value: JsonValue): string {
  const state = typeof value === 'boolean' && states[change.kind]?.[Number(value)];
  // The quotes of data tell `"1"` from `1`.
  const text = typeof value === 'string' && !isAboutData(change) ? value : JSON.stringify(value);
  return state || clip(text, maxValueLength);
}

export function subjectKindLabel({ kind }: Subject): string {
  const isOther = kind === 'guide' || kind === 'type' || kind === 'overview';
  return isOther ? upperFirst(kind) : symbolKinds[kind].label;
}

const kindLabels: Partial<Record<ChangeKind, string>> = {
  'api-version-added': 'API version added',
  'api-version-removed': 'API version removed',
  'required-changed': 'requirement changed',
  'secret-changed': 'secrecy changed',
  'replace-changed': 'replacement changed',
  'served-changed': 'serving changed',
};

/** What happened, in two or three words. */
export function changeLabel({ kind, subject, before, after }: Change): string {
  const verb = before === null ? 'added' : after === null ? 'removed' : 'changed';
  if (kind === 'description-changed') return `description ${verb}`;
  if (kind === 'deprecation-changed') return before === null ? 'deprecated' : `deprecation ${verb}`;
  if (kind === 'example-changed') {
    const title = ((after ?? before) as ExampleCode | null)?.title?.replaceAll('`', '');
    return title ? `example “${title.slice(0, 200)}” ${verb}` : `example ${verb}`;
  }
  const words = kind.replace('symbol', subjectKindLabel(subject).toLowerCase());
  return kindLabels[kind] ?? words.replace('property-', '').replaceAll('-', ' ');
}

export function partTitle({ topic, number, count }: NonNullable<ComparisonPage['part']>): string {
  const title = topic === 'api' ? 'API changes' : 'Documentation';
  return count === 1 ? title : `${title}, ${number} of ${count}`;
}
