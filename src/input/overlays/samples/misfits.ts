import { conditionText } from '../../../model/condition-text.ts';
import { combinationsOf, conditionsIn, meets } from '../../../model/conditions.ts';
import type { Condition, Constraints } from '../../../model/constraints.ts';
import { selfOf } from '../../../model/judging/cel-values.ts';
import { holds } from '../../../model/judging/cel.ts';
import { givenSpecimen, kindOf } from '../../../model/judging/specimen.ts';
import { canonical } from '../../../model/literals.ts';
import { indexOf, propertiesOfType } from '../../../model/lookup.ts';
import type { JsonValue, Property } from '../../../model/property.ts';
import type { Release } from '../../../model/release.ts';
import type { Resource } from '../../../model/symbol.ts';
import { shorten } from '../../../model/text.ts';
import type { TypeRef } from '../../../model/types.ts';
import { describeShape, isRecord } from '../../readers/documents/values.ts';
import { asBoolean } from '../../readers/kubernetes/literals.ts';
import { didYouMean } from '../../../model/suggest.ts';
import type { JsonObject } from './manifests.ts';
import type { Path } from './positions.ts';

/** What the API server would hold against a manifest. */
export interface Misfit {
  path: Path;
  /** Completes a sentence that starts with the path. */
  fault: string;
  hint?: string;
}

interface Judgement {
  release: Release;
  keepsUnknownFields: boolean;
  misfits: Misfit[];
}

const envelope = ['apiVersion', 'kind', 'metadata'];
/** The model lists only the metadata that authors set most. */
const otherMetadata =
  /^(?:generateName|namespace|finalizers|ownerReferences|managedFields|uid|resourceVersion|generation|selfLink|(?:creation|deletion)Timestamp|deletionGracePeriodSeconds)$/;
/** What a script or the reader is meant to replace: `${NAME}`, `$(NAME)`, `<name>`, `...`, `{{ name }}`. */
const placeholder = /\$\{.+\}|\$\(.+\)|^\$[A-Z_]+$|<[\w -]+>|^\.\.\.$|\{\{.+\}\}/;

export function misfitsOf(release: Release, kind: Resource, data: JsonObject): Misfit[] {
  const keepsUnknownFields = kind.kubernetes?.preservesUnknownFields ?? false;
  const judgement: Judgement = { release, keepsUnknownFields, misfits: [] };
  // A new object has no status, even where the schema requires one.
  const fields = [...kind.inputs, ...kind.outputs.map((it) => ({ ...it, required: false }))];
  const stored = judgeFields(judgement, data, fields, kind.constraints ?? {}, []);
  judgeConstraints(judgement, stored, fields, kind.constraints ?? {}, [], 0);
  return judgement.misfits;
}

/** Gives the value as the API server validates it: without nulls, and with its defaults. */
function judge(judgement: Judgement, written: JsonValue, type: TypeRef, path: Path): JsonValue {
  const { release, misfits } = judgement;
  if (written === null || (typeof written === 'string' && placeholder.test(written)))
    return written;
  const kinds = kindsOf(release, type);
  let value = kinds?.includes('boolean') ? (asBoolean(written) ?? written) : written;
  const kind = kindOf(value);
  if (kinds && !kinds.includes(kind) && !(kind === 'integer' && kinds.includes('number'))) {
    const fault = `must be of type ${kinds.join(' or ')}, and is ${describeShape(value)}.`;
    misfits.push({ path, fault });
    return value;
  }
  const before = misfits.length;
  const { constraints = {} } = type;
  if (Array.isArray(value) && type.kind === 'array') {
    value = value.map((item, index) => judge(judgement, item, type.element, [...path, index]));
    if (type.set || constraints.listKeys) judgeRepeats(judgement, value, constraints, path);
  } else if (isRecord(value) && type.kind === 'map') {
    value = Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [
        key,
        judge(judgement, entry, type.element, [...path, key]),
      ]),
    );
  } else if (isRecord(value) && type.kind === 'named') {
    const fields = propertiesOfType(indexOf(release).types.get(type.token));
    value = judgeFields(judgement, value, fields, constraints, path);
  }
  judgeConstraints(judgement, value, type, constraints, path, before);
  return value;
}

/** Nothing for a type that takes any value. */
function kindsOf(release: Release, type: TypeRef): string[] | undefined {
  switch (type.kind) {
    case 'primitive':
      return type.name === 'any' || type.name === 'json' ? undefined : [type.name];
    case 'union': {
      const each = type.members.map((member) => kindsOf(release, member));
      return each.every((kinds) => kinds !== undefined) ? each.flat() : undefined;
    }
    case 'named':
      return indexOf(release).types.get(type.token)?.kind === 'object' ? ['object'] : undefined;
    case 'array':
      return ['array'];
    case 'map':
      return ['object'];
    default:
      return undefined;
  }
}

function judgeFields(
  judgement: Judgement,
  data: JsonObject,
  fields: Property[],
  constraints: Constraints,
  path: Path,
): JsonObject {
  const { misfits } = judgement;
  const given = new Map(Object.entries(data));
  const stored = new Map(given);
  const isMetadata = path.at(-1) === 'metadata' && path.length === 1;
  const names = fields.map(({ name }) => name);
  for (const name of judgement.keepsUnknownFields || constraints.freeForm ? [] : given.keys()) {
    const isImplied = isMetadata
      ? otherMetadata.test(name)
      : constraints.embeddedResource && envelope.includes(name);
    if (isImplied || names.includes(name)) continue;
    const hint = didYouMean(name, names);
    misfits.push({ path: [...path, name], fault: 'is not in the schema.', hint });
  }
  for (const { name, type, required, default: preset } of fields) {
    const value = given.get(name);
    if (value === null && type.constraints?.nullable) continue;
    stored.delete(name);
    if (value != null) stored.set(name, judge(judgement, value, type, [...path, name]));
    // A default has defaults of its own, and its faults are not the sample's.
    else if (preset !== undefined)
      stored.set(name, judge({ ...judgement, misfits: [] }, preset, type, []));
    else if (required && !(isMetadata && given.has('generateName'))) {
      misfits.push({ path: [...path, name], fault: 'is required, and is missing.' });
    }
  }
  return Object.fromEntries(stored);
}

function judgeRepeats(
  { misfits }: Judgement,
  items: JsonValue[],
  { listKeys }: Constraints,
  path: Path,
): void {
  const seen = new Set<string>();
  for (const [index, item] of items.entries()) {
    const key = canonical(
      listKeys && isRecord(item) ? listKeys.map((name) => item[name] ?? null) : item,
    );
    const fault = `repeats ${listKeys ? `the ${listKeys.join(' and ')} of ` : ''}an earlier item.`;
    if (seen.has(key)) misfits.push({ path: [...path, index], fault });
    seen.add(key);
  }
}

/** `before` counts the misfits that lie outside the value. */
function judgeConstraints(
  { release, misfits }: Judgement,
  value: JsonValue,
  shape: TypeRef | Property[],
  constraints: Constraints,
  path: Path,
  before: number,
): void {
  // Formats are not checked, so nothing is known of alternatives that differ in theirs.
  const combinations = combinationsOf(constraints).filter(({ options }) =>
    options.flatMap(conditionsIn).every(({ format }) => !format),
  );
  const condition: Condition = { ...constraints, format: undefined, choices: [], combinations };
  if (
    !meets(
      givenSpecimen(value, () => true),
      condition,
    )
  ) {
    const fault = `is ${describeShape(value)}, and the schema asks for: ${shorten(conditionText(condition), 300)}.`;
    misfits.push({ path, fault });
  }
  // Rules count on a value that is otherwise sound, and final.
  const { rules } = constraints;
  if (!rules || misfits.length > before || holdsPlaceholder(value)) return;
  const self = selfOf(release, value, shape);
  for (const { rule, message } of rules.filter(({ rule }) => !holds(rule, self))) {
    misfits.push({
      path,
      fault: `breaks a rule: ${(message ?? rule).trim().replace(/\.?$/, '.')}`,
    });
  }
}

function holdsPlaceholder(value: JsonValue): boolean {
  if (typeof value === 'string') return placeholder.test(value);
  return typeof value === 'object' && Object.values(value ?? {}).some(holdsPlaceholder);
}
