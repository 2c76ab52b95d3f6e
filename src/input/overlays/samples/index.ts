import { posix } from 'node:path';
import { z } from 'zod';
import { isResource } from '../../../model/lookup.ts';
import { groupBy } from '../../../model/maps.ts';
import type { Warn } from '../../../model/problem.ts';
import type { Release } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { didYouMean } from '../../../model/suggest.ts';
import type { Resource } from '../../../model/symbol.ts';
import { fieldOf } from '../../../values/tree.ts';
import { wordingOf } from '../../../values/wording.ts';
import { isDocumentFile } from '../../readers/documents/parse.ts';
import type { OverlayInput } from '../overlay.ts';
import { chooseSamples, type Sample } from './choice.ts';
import { manifestsIn, type Manifest } from './manifests.ts';
import { misfitsOf } from './misfits.ts';
import { sampleSections } from './section.ts';
import { withoutServerFields } from './server-fields.ts';
import { spareSamples } from './spare.ts';

/** Shows each manifest among the companions on the page of its kind. */
export function addSamples(release: Release, input: OverlayInput): void {
  const { companions } = input;
  const snippets = new Set(companions.filter(isSnippet).map(({ label }) => label));
  const warn: Warn = (problem) =>
    input.warn(snippets.has(problem.file ?? '') ? { ...problem, isNote: true } : problem);
  const kinds = release.symbols.filter(isResource);
  const patches = new Set(companions.flatMap(patchesNamedBy));
  const manifests = companions
    .filter(({ path }) => isDocumentFile(path) && !patches.has(path))
    .flatMap((file) => readManifests(file, kinds, warn))
    .filter((manifest) => !isScaffold(manifest));
  const byToken = groupBy(manifests, ({ apiVersion, kind }) => `${apiVersion}/${kind}`);
  for (const own of byToken.values()) {
    const [{ apiVersion, kind: name }] = own;
    const namesakes = kinds.filter((kind) => kind.name === name);
    const kind = namesakes.find((it) => apiVersionOf(it) === apiVersion);
    if (!kind) {
      for (const manifest of own) warnOfOtherVersion(manifest, namesakes, warn);
      continue;
    }
    const samples = own
      .map((manifest) => judged(withoutServerFields(manifest, kind), release, kind, warn))
      .filter(({ fits, file }) => fits || !isSnippet(file));
    if (samples.length === 0) continue;
    const { shown, others } = chooseSamples(samples, release, kind);
    kind.sections = [...(kind.sections ?? []), ...sampleSections(shown, others)];
    const spares = spareSamples({ shown, others }, release, kind);
    if (spares.length > 0) kind.spareSamples = spares;
  }
}

/** A manual's snippet may be a part of an object, so a misfit is no fault. */
function isSnippet({ path }: SourceFile): boolean {
  return /(?:^|\/)snippets\//.test(path);
}

/** What Kubebuilder wrote for a new kind, and nobody filled in. */
function isScaffold({ code, data }: Manifest): boolean {
  return data.spec === null && code.includes('# TODO(user): Add fields here');
}

function apiVersionOf({ kubernetes }: Resource): string {
  return [kubernetes?.group, kubernetes?.version].filter(Boolean).join('/');
}

/** A Kustomize patch has a kind, but is only a part of an object. */
function patchesNamedBy(file: SourceFile): string[] {
  if (!/(?:^|\/)kustomization\.ya?ml$/.test(file.path)) return [];
  const lists = file.text().match(/^patches\w*:.*(?:\r?\n(?:[ #-].*)?)*/gm) ?? [];
  const names = lists.flatMap((list) => list.split(/[\s"',[\]{}]+/)).filter(isDocumentFile);
  return names.map((name) => posix.join(posix.dirname(file.path), name));
}

function readManifests(file: SourceFile, kinds: Resource[], warn: Warn): Manifest[] {
  const { manifests, unreadable } = manifestsIn(file);
  for (const { text, line } of unreadable) {
    const named = /^kind: *["']?(\w+)/m.exec(text)?.[1];
    if (!kinds.some((kind) => kind.name === named && text.includes(apiVersionOf(kind)))) continue;
    const fault = /\{\{|\{%/.test(text) ? 'a template or not valid YAML' : 'not valid YAML';
    const message = `This sample is ${fault}, so it is left out.`;
    warn({ file: file.label, place: `line ${line}`, message });
  }
  return manifests;
}

/** Objects of other groups, such as the Secret that a sample needs, are no fault. */
function warnOfOtherVersion(manifest: Manifest, namesakes: Resource[], warn: Warn): void {
  const { file, apiVersion, kind, value } = manifest;
  const group = apiVersion.split('/').slice(0, -1).join('/');
  const versions = namesakes.filter((it) => it.kubernetes?.group === group).map(apiVersionOf);
  if (versions.length === 0) return;
  warn({
    file: file.label,
    place: `line ${(fieldOf(value, 'apiVersion') ?? value).line}`,
    message: `This release has no ${kind} in ${apiVersion}, so this sample is left out.`,
    hint: `Use ${versions.join(' or ')}.`,
  });
}

function judged(manifest: Manifest, release: Release, kind: Resource, warn: Warn): Sample {
  const misfits = misfitsOf(release, kind, manifest.value);
  for (const misfit of misfits) {
    const { path, line } = misfit;
    warn({
      file: manifest.file.label,
      place: `line ${line}`,
      message: `In this ${kind.name}, ${z.core.toDotPath(path) || 'the object'} ${wordingOf(misfit)}`,
      hint:
        misfit.kind === 'unknown-field' ? didYouMean(String(path.at(-1)), misfit.known) : undefined,
    });
  }
  return { ...manifest, fits: misfits.length === 0 };
}
