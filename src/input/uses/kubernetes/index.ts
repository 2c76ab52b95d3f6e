import { distinct, groupBy } from '../../../model/maps.ts';
import type { Mention } from '../../../values/mention.ts';
import { unwritten } from '../../../values/stored.ts';
import { fieldOf, textAt, toJson, type Value } from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import type { Finds, UserFile } from '../user-file.ts';
import { nameOf, objectsOf, tokenOf } from './documents.ts';
import { isKustomization, Kustomize } from './kustomize.ts';
import { findInner, isForCluster, mentionObject, type PatchEntry } from './objects.ts';
import { appliesTo, partsWritten, patched, type Patch } from './patches.ts';
import { isBuiltFrom, type Resource } from './targets.ts';

/** Reads manifests as the kustomizations among them build them, and the others as they stand. */
export function readManifests(files: UserFile[], finds: Finds, disk: UserFiles): void {
  const kustomize = new Kustomize(disk, finds);
  const built = new Map(files.filter(isKustomization).map((it) => [it, kustomize.build(it)]));
  const resources = files
    .filter((file) => !kustomize.listed.has(file))
    .flatMap((file) => built.get(file) ?? kustomize.build(file))
    .filter((it) => isForCluster(it.value));
  const variants = [...groupBy(resources, (it) => it.original).values()];

  // Flux's patches may meet any object of their folder, and a lone component's any at all.
  const entries = variants.flatMap(([it]) => findInner({ ...it, value: it.original }, finds));
  const loose: Patch[] = [];
  for (const { patch, targets } of kustomize.patches.values()) {
    if (targets.length > 0) entries.push(...mentionPatch(patch, targets, finds));
    else loose.push(patch);
  }
  const byKind = groupBy(resources, (it) => textAt(it.value, 'kind'));
  function applyLoosely(patch: Patch, path = ''): void {
    const kind = textAt(patch.target ?? patch.value, 'kind');
    const candidates = kind && /^\w+$/.test(kind) ? (byKind.get(kind) ?? []) : resources;
    const targets = candidates.filter((it) => appliesTo(patch, it) && isBuiltFrom(path, it));
    entries.push(...mentionPatch(patch, targets, finds));
    for (const it of targets)
      it.value = completed(it.value, patched(it.value, patch.value, unwritten));
  }
  for (const patch of loose) applyLoosely(patch);
  for (const entry of entries)
    for (const patch of kustomize.patchesOf(entry)) applyLoosely(patch, entry.path);

  for (const it of variants.flatMap(distinctVariants)) mentionObject(it, 'sets', finds);
}

/** The manifest in a resource of Terraform's or Pulumi's providers for Kubernetes. */
export function findEmbedded(mention: Mention, finds: Finds): void {
  const {
    tokens: [token = ''],
    role,
    value,
  } = mention;
  if (role !== 'sets' || !/^kubernetes:|^kube(?:rnetes|ctl)_manifest$/.test(token)) return;
  const file = { label: mention.file, text: '' };
  const manifest = token.includes(':') ? value : fieldOf(value, 'manifest');
  if (manifest?.kind === 'object')
    for (const it of objectsOf(file, [manifest])) mentionObject(it, 'sets', finds);
  else {
    const message = 'An expression or a text gives this manifest.';
    finds.unread({ file: file.label, place: `line ${value.line}`, message });
  }
}

/** Overlays that make the same of an object count once. */
function distinctVariants(variants: Resource[]): Resource[] {
  if (variants.length === 1) return variants;
  // Those that no patch has touched are one object, and need not be written out.
  const edited = distinct(variants, ({ value }) => value);
  return distinct(edited, ({ value }) => JSON.stringify(toJson(value)));
}

/** A patch that may not apply can supply what an object lacks, but excuses nothing that it has. */
function completed(value: Value, after: Value | undefined): Value {
  if (value === after || value.kind !== 'object' || after?.kind !== 'object') return value;
  const fields = new Map(after.fields);
  for (const [name, it] of value.fields) fields.set(name, completed(it, fields.get(name)));
  return { ...value, fields };
}

/** With a target, kustomize ignores the patch's own kind and version. Returns the patches in it. */
function mentionPatch(patch: Patch, targets: Resource[], finds: Finds): PatchEntry[] {
  const { file, value, target } = patch;
  if (target) mentionObject({ file: patch.listedIn, value: target }, 'names', finds);
  const own = tokenOf(target) ? target : value;
  const subjects = targets.length > 0 ? targets.map((it) => it.value) : [own];
  const parts = partsWritten(patch);
  for (const [token, [first, ...others]] of groupBy(subjects, tokenOf)) {
    if (!token) continue;
    const object = others.some((it) => nameOf(it) !== nameOf(first))
      ? textAt(first, 'kind')
      : nameOf(first);
    for (const part of parts) {
      const { line } = fieldOf(part, 'apiVersion') ?? part;
      const place = { file: file.label, line, object };
      finds.mention({ ...place, form: 'data', tokens: [token], role: 'patches', value: part });
    }
  }
  if (parts.length > 0 && !subjects.some(tokenOf)) {
    const message = 'No object that was read is the target of this patch.';
    const text = `kind: ${textAt(target, 'kind') ?? ''}`;
    finds.unreadable({ ...file, text }, { file: file.label, place: `line ${value.line}`, message });
  }
  return parts.flatMap((part) => findInner({ file, value: part }, finds));
}
