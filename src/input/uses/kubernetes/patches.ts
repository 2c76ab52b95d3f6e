// Strategic merge patches, JSON patches (RFC 6902) and replacements.
import { unwritten } from '../../../values/stored.ts';
import {
  emptyObject,
  fieldOf,
  holeAt,
  isNull,
  pathValue,
  textAt,
  type Value,
} from '../../../values/tree.ts';
import type { UserFile } from '../user-file.ts';
import { withLines, type Written } from './documents.ts';
import { isTarget, type Resource } from './targets.ts';

/** Its value is a part of an object, or a list of operations. */
export interface Patch extends Written {
  target?: Value;
  /** The file that has the target. */
  listedIn: UserFile;
}

export function appliesTo({ target, value }: Patch, resource: Resource): boolean {
  if (target) return isTarget(target, resource);
  return (
    textAt(value, 'kind') === textAt(resource.value, 'kind') &&
    textAt(value, 'apiVersion') === textAt(resource.value, 'apiVersion') &&
    resource.names.includes(textAt(value, 'metadata', 'name') ?? '')
  );
}

/** What a patch writes, each as a part of an object. */
export function partsWritten({ value, target }: Patch): Value[] {
  if (value.kind !== 'list') return [target ? withoutIdentity(value) : value];
  return value.items.flatMap((operation) => {
    const [path, given] = [fieldOf(operation, 'path'), fieldOf(operation, 'value')];
    if (!path || !given || textAt(operation, 'op') === 'test') return [];
    const steps = stepsOf(textAt(operation, 'path')).map((it) => (isIndex(it) ? undefined : it));
    return steps.length > 0 ? [pathValue(steps, { ...given, line: path.line })] : [];
  });
}

/** The object after a patch, or nothing if that deletes it. What the patch writes gets `line`. */
export function patched(object: Value, patch: Value, line: number): Value | undefined {
  const given = withLines(patch, () => line);
  if (given.kind === 'list') return given.items.reduce(operated, object);
  return merged(object, withoutIdentity(given));
}

/** The object with a hole at the path of a replacement, such as `spec.ports.[name=a].port`. */
export function replaced(object: Value, fieldPath: string): Value {
  const steps = Array.from(fieldPath.matchAll(/\[([^\]]*)\]|[^.]+/g), (it) => it[1] ?? it[0]);
  return edited(object, steps, hole);
}

const identity = [['apiVersion'], ['kind'], ['metadata', 'name'], ['metadata', 'namespace']];
const hole = holeAt(unwritten);
const isIndex = (step: string) => /^(?:\d+|-)$/.test(step);

/** These fields find the object, and do not change it. */
function withoutIdentity(patch: Value): Value {
  const present = identity.filter((path) => fieldOf(patch, ...path));
  return present.reduce((it, path) => edited(it, path, undefined), patch);
}

function stepsOf(pointer = ''): string[] {
  const steps = pointer.replace(/^\//, '').split('/');
  return pointer ? steps.map((it) => it.replaceAll('~1', '/').replaceAll('~0', '~')) : [];
}

function merged(base: Value | undefined, patch: Value): Value | undefined {
  const directive = textAt(patch, '$patch');
  if (isNull(patch) || directive === 'delete') return undefined;
  // Kustomize merges the lists of built-in kinds by a key, and replaces those of custom kinds.
  if (patch.kind !== 'object' || base?.kind !== 'object') return patch;
  const fields = new Map(directive === 'replace' ? [] : base.fields);
  for (const [name, field] of patch.fields) {
    const result = name.startsWith('$') ? undefined : merged(fields.get(name), field);
    if (result) fields.set(name, result);
    else fields.delete(name);
  }
  return { ...base, fields };
}

function operated(object: Value, operation: Value): Value {
  const op = textAt(operation, 'op');
  const steps = stepsOf(textAt(operation, 'path'));
  if (op === 'test' || steps.length === 0) return object;
  if (op === 'move') object = edited(object, stepsOf(textAt(operation, 'from')), undefined);
  const given = op === 'remove' ? undefined : (fieldOf(operation, 'value') ?? hole);
  return edited(object, steps, given, op !== 'remove' && op !== 'replace');
}

function edited(
  value: Value,
  [step = '', ...rest]: string[],
  given: Value | undefined,
  inserts = false,
): Value {
  const inner = (it: Value | undefined) =>
    rest.length > 0 ? edited(it ?? emptyObject(unwritten), rest, given, inserts) : given;
  if (value.kind === 'object') {
    const fields = new Map(value.fields);
    const field = inner(fields.get(step));
    if (field) fields.set(step, field);
    else fields.delete(step);
    return { ...value, fields };
  }
  if (value.kind !== 'list') return value;
  const index = step === '-' ? value.items.length : Number(step);
  if (inserts && rest.length === 0)
    return { ...value, items: value.items.toSpliced(index, 0, given ?? hole) };
  const [key = '', wanted] = step.split('=');
  const items = value.items.flatMap((it, at) =>
    at === index || step === '*' || (wanted && textAt(it, key) === wanted) ? (inner(it) ?? []) : it,
  );
  return { ...value, items };
}
