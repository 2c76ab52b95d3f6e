// What `provdoc validate` finds in a user's files, as data.
import { distinct } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { Problem } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import { didYouMean } from '../model/suggest.ts';
import { kindOf, type ApiSymbol } from '../model/symbol.ts';
import { isError, type Finding } from './finding.ts';
import { objectsAmong, type Mention, type UserCode } from './mention.ts';
import { fieldOf, hasHoles } from './tree.ts';
import { validateMention } from './validate-mention.ts';
import { messageOf, pathText } from './wording.ts';

export interface Remark {
  file: string;
  line: number;
  severity: 'error' | 'warning';
  /** The object's name, or else its token. */
  object: string;
  /** Empty for the object as a whole. */
  path: string;
  /** Completes a sentence that starts with the path. It quotes no value. */
  message: string;
  url: string;
}

export interface Validation extends Pick<UserCode, 'unread' | 'notes'> {
  remarks: Remark[];
  /** What was checked, and against which of the releases. */
  covered: { objects: number; files: number; releases: Target[] };
  /** How many objects there are of each kind that no release has. */
  others: Map<string, number>;
}

/** A release to validate against. */
export interface Target {
  title: string;
  release: Release;
  urlOf: (symbol: ApiSymbol | undefined, path: Finding['path']) => string;
}

export function validateCode({ mentions, ...code }: UserCode, targets: Target[]): Validation {
  const remarks: Remark[] = [];
  const unread = [...code.unread];
  const notes = [...code.notes];
  const others = new Map<string, number>();
  const [files, used] = [new Set<string>(), new Set<Target>()];
  const counted = new Set(objectsAmong(mentions));
  let objects = 0;
  for (const mention of mentions) {
    const { file, tokens, object = tokens[0] ?? '' } = mention;
    const isObject = counted.has(mention);
    const found = firstToKnow(targets, mention);
    if (!found) {
      const [token = ''] = tokens;
      if (isObject) others.set(token, (others.get(token) ?? 0) + 1);
      continue;
    }
    files.add(file);
    used.add(found.target);
    if (isObject) {
      objects++;
      notes.push(...unevaluated(mention, found.symbol));
    }
    for (const finding of found.findings) {
      const severity = mayBeOfAnother(finding, found.target) ? 'unread' : severityOf(finding);
      if (!severity) continue;
      const [{ line }, path, message] = [finding, pathText(finding.path), messageOf(finding)];
      if (severity === 'unread') {
        unread.push({ file, place: `line ${line}`, message: `${path || object} ${message}` });
        continue;
      }
      const url = found.target.urlOf(found.symbol, finding.path);
      remarks.push({ file, line, severity, object, path, message, url });
    }
  }
  if (files.size === 0) unread.push(nothingMatches);
  return {
    remarks: distinct(remarks).sort((a, b) => compareNames(a.file, b.file) || a.line - b.line),
    unread: distinct(unread),
    notes,
    covered: { objects, files: files.size, releases: used.size > 0 ? [...used] : targets },
    others,
  };
}

/** A module's validations are HCL, which only Terraform evaluates. */
function unevaluated({ file, line, value }: Mention, symbol?: ApiSymbol): Problem[] {
  const names = (symbol?.inputs ?? [])
    .filter(({ name, type }) => type.constraints?.checks && fieldOf(value, name))
    .map(({ name }) => `\`${name}\``);
  const message = `The validations of ${names.join(', ')} are not evaluated.`;
  return names.length > 0 ? [{ file, place: `line ${line}`, message }] : [];
}

const nothingMatches: Problem = {
  message: 'None of the files uses anything that the sources have.',
  hint: 'Check the paths, and name the provider with `--against`.',
};

/** Several providers may share an API group, so one that lacks a kind yields to one that has it. */
function firstToKnow(targets: Target[], mention: Mention) {
  let lacking;
  for (const target of targets) {
    const validated = validateMention(target.release, mention);
    if (validated?.symbol) return { ...validated, target };
    lacking ??= validated && { ...validated, target };
  }
  return lacking;
}

/** A source may hold only part of an API group, so only a kind close to one of its own is a mistake. */
function mayBeOfAnother(finding: Finding, { release }: Target): boolean {
  if (finding.kind !== 'unknown-symbol') return false;
  const kinds = release.symbols.filter(kindOf).map(({ name }) => name);
  const name = finding.token.split('/').at(-1) ?? '';
  return kinds.length > 0 && !kinds.includes(name) && !didYouMean(name, kinds);
}

/** Nothing for what rests on an expression, or on the environment. */
function severityOf(finding: Finding): Remark['severity'] | 'unread' | undefined {
  const { kind, value } = finding;
  if (kind === 'deprecated') return 'warning';
  if (isError(finding)) return 'error';
  if (kind === 'missing-field')
    return ('isOpen' in value && value.isOpen) || finding.property.environment
      ? undefined
      : 'warning';
  if (kind === 'unknown-field' || kind === 'read-only') return 'warning';
  if (kind === 'repeat') return undefined;
  if (kind === 'type' && finding.expected.length > 0)
    return value.kind === 'hole' ? undefined : 'warning';
  if (hasHoles(value)) return undefined;
  // Here a type is one that the release does not define.
  return ['type', 'rule', 'constraint', 'unknown-symbol'].includes(kind) ? 'unread' : 'warning';
}
