import type { Mention } from '../../../values/mention.ts';
import { fieldOf, itemsOf, textAt, textOf, type Value } from '../../../values/tree.ts';
import type { Finds } from '../user-file.ts';
import { documentsInText, nameOf, tokenOf, type Written } from './documents.ts';

/** What a cluster or a tool writes, and schemas, whose fields only look like an object's. */
const holdsNoObjects = new Set(['metadata', 'status', 'openAPIV3Schema']);

/** Kustomize's own kinds configure it, and never reach a cluster. */
const localVersion = /^(?:builtin$|(?:kustomize\.)?config\.k(?:8s|ubernetes)\.io\/)/;

export function isForCluster(value: Value): boolean {
  const local = textAt(value, 'metadata', 'annotations', 'config.kubernetes.io/local-config');
  return local !== 'true' && !localVersion.test(textAt(value, 'apiVersion') ?? '');
}

export function mentionObject(
  { file, value }: Written,
  role: Mention['role'],
  finds: Finds,
  object = nameOf(value),
): void {
  const token = tokenOf(value);
  const [version, kind] = [fieldOf(value, 'apiVersion'), fieldOf(value, 'kind')];
  if (token) {
    const { line } = version ?? fieldOf(value, 'version') ?? value;
    finds.mention({ file: file.label, form: 'data', tokens: [token], role, value, line, object });
  } else if (
    role === 'sets' &&
    (textOf(version) || (textOf(kind) && (version ?? fieldOf(value, 'metadata'))))
  ) {
    // The half that is written tells whose object it is.
    const text = textOf(version) ?? `kind: ${textOf(kind)}`;
    const message = 'The API version or kind of this object is missing, or an expression gives it.';
    finds.unreadable({ ...file, text }, { file: file.label, place: `line ${value.line}`, message });
  } else if (version && kind && (version.kind === 'hole' || kind.kind === 'hole')) {
    const message = 'An expression gives the API version or kind of this object.';
    const problem = { file: file.label, place: `line ${value.line}`, message };
    // Without a kind or a version, only encryption or a mere reference excuses it.
    if (role === 'sets' && !file.text.includes('ENC[')) finds.unread(problem);
    else finds.unreadable(file, problem);
  }
}

/** An entry of `patches` in an object. */
export interface PatchEntry extends Written {
  /** The folder whose objects it patches, as a Flux Kustomization names it. */
  path?: string;
}

/** Mentions the objects and references inside an object, and returns its entries of `patches`. */
export function findInner({ file, value: outer }: Written, finds: Finds): PatchEntry[] {
  const patches: PatchEntry[] = [];

  function visit(value: Value, key: string): void {
    if (value.kind === 'list') for (const item of value.items) visit(item, key);
    else if (value.kind === 'object') {
      if (value !== outer && value.fields.has('kind')) {
        const role = roleOf(value, key);
        mentionObject({ file, value }, role, finds, nameOf(role === 'names' ? outer : value));
      }
      for (const [name, field] of value.fields) {
        if (holdsNoObjects.has(name)) continue;
        if (!name.startsWith('patches') || !itemsOf(field).some(isPatch)) visit(field, name);
        else
          patches.push(
            ...itemsOf(field)
              .filter(isPatch)
              .map((it) => ({ file, value: it, path: textAt(value, 'path') })),
          );
      }
    } else if (holdsObject(textOf(value)))
      for (const document of documentsInText({ file, value }, finds)) visit(document, key);
  }

  visit(outer, '');
  return patches;
}

const isPatch = (entry: Value) => fieldOf(entry, 'patch') !== undefined;

function holdsObject(text = ''): boolean {
  return text.includes('apiVersion') && /^[ -]*(?:\{ *)?"?(?:apiVersion|kind)"?:/m.test(text);
}

/** A template, such as a Composition's `base`, is completed later. A reference has no body. */
function roleOf(value: Value, key: string): Mention['role'] {
  const isTemplate = key === 'base' || /patch|pattern/i.test(key);
  if (fieldOf(value, 'metadata', 'name') && !isTemplate) return 'sets';
  return fieldOf(value, 'spec') || fieldOf(value, 'metadata') ? 'patches' : 'names';
}
