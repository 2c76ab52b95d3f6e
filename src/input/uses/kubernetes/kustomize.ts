import { posix } from 'node:path';
import { ensure } from '../../../model/maps.ts';
import { patchedIn } from '../../../values/mention.ts';
import { fieldOf, itemsOf, textAt, textOf, type Value } from '../../../values/tree.ts';
import type { UserFiles } from '../files.ts';
import type { Finds, UserFile } from '../user-file.ts';
import { documentsInText, documentsOf, objectsOf, type Written } from './documents.ts';
import { appliesTo, patched, replaced, type Patch } from './patches.ts';
import { isTarget, resourceOf, type Resource } from './targets.ts';

const kustomizationNames = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export function isKustomization({ label }: UserFile): boolean {
  return kustomizationNames.includes(posix.basename(label));
}

const remote = /^(?:[a-z+]+:\/\/|git@|git::|(?:github|gitlab)\.com[/:]|bitbucket\.org\/)/;

/** Overlays that each list the next several times multiply, so this bounds the work. */
const maxBuilds = 100_000;

/** Builds kustomizations as far as a schema cares: which objects there are, with which fields. */
export class Kustomize {
  /** Each patch, and the objects that it was applied to. */
  readonly patches = new Map<Value, { patch: Patch; targets: Resource[] }>();
  /** The files that a kustomization lists, which so do not stand by themselves. */
  readonly listed = new Set<UserFile>();
  readonly #documents = new Map<UserFile | Value, Value[]>();
  readonly #opened = new Map<Value, UserFile | undefined>();
  readonly #building = new Set<UserFile>();
  readonly #disk: UserFiles;
  readonly #finds: Finds;
  #builds = 0;

  constructor(disk: UserFiles, finds: Finds) {
    this.#disk = disk;
    this.#finds = finds;
  }

  /** Of a file, or of a text in it. Each is parsed once. */
  documents(file: UserFile, value?: Value): Value[] {
    return ensure(this.#documents, value ?? file, () =>
      value ? documentsInText({ file, value }, this.#finds) : documentsOf(file, this.#finds),
    );
  }

  /** A component edits the objects that its parent has `gathered`. */
  build(file: UserFile, gathered: Resource[] = []): Resource[] {
    const [value] = this.documents(file);
    if (!isKustomization(file) || isOfFlux(value))
      return [...gathered, ...objectsOf(file, this.documents(file)).map(resourceOf)];
    if (!value) return gathered;
    if (this.#building.has(file) || ++this.#builds > maxBuilds) {
      const message = 'This kustomization includes itself, or is included too often.';
      if (this.#builds <= maxBuilds + 1) this.#finds.unread({ file: file.label, message });
      return gathered;
    }
    this.#building.add(file);
    const files = (...keys: string[]) =>
      entriesOf(value, keys).flatMap((entry) => this.#follow({ file, value: entry }) ?? []);
    let resources = [...gathered, ...files('resources', 'bases').flatMap((it) => this.build(it))];
    for (const component of files('components')) resources = this.build(component, resources);
    this.#building.delete(file);
    for (const { line } of entriesOf(value, ['helmCharts'])) {
      const message = 'The objects that this chart renders are not read.';
      this.#finds.note({ file: file.label, place: `line ${line}`, message });
    }
    const routed = resources.map((it) => ({ ...it, route: [...it.route, file.label] }));
    return this.#transform({ file, value }, routed);
  }

  /** The patches that an entry of `patches` or its older forms gives, in a file or inline. */
  patchesOf({ file, value }: Written): Patch[] {
    const [path, inline] = [fieldOf(value, 'path'), fieldOf(value, 'patch')];
    const target = fieldOf(value, 'target');
    if (inline?.kind === 'list') return [{ file, value: inline, target, listedIn: file }];
    const sources = inline
      ? this.documents(file, inline).map((it) => ({ file, value: it }))
      : this.#contents({ file, value: path ?? value });
    return sources.map((it) => ({ ...it, target, listedIn: file }));
  }

  #transform({ file, value }: Written, resources: Resource[]): Resource[] {
    const entries = (...keys: string[]) =>
      entriesOf(value, keys).map((it) => ({ file, value: it }));
    const transformers = entries('transformers').flatMap((it) => this.#contents(it));
    const patches = [
      ...entries('patchesStrategicMerge', 'patches', 'patchesJson6902'),
      ...transformers.filter((it) => textAt(it.value, 'kind') === 'PatchTransformer'),
    ].flatMap((it) => this.patchesOf(it));
    for (const patch of patches) resources = this.#apply(patch, resources);

    const replacements = [{ file, value }, ...transformers]
      .flatMap((it) => entriesOf(it.value, ['replacements']).map((value) => ({ ...it, value })))
      .flatMap((it) => {
        const path = fieldOf(it.value, 'path');
        return path ? this.#contents({ ...it, value: path }) : it;
      })
      .flatMap((it) => (it.value.kind === 'list' ? it.value.items : it.value));
    for (const target of replacements.flatMap((it) => entriesOf(it, ['targets'])))
      resources = resources.map((it) => withReplacement(target, it));

    const [prefix = '', suffix = ''] = [textAt(value, 'namePrefix'), textAt(value, 'nameSuffix')];
    if (!prefix && !suffix) return resources;
    return resources.map((it) => ({
      ...it,
      names: [`${prefix}${it.names[0] ?? ''}${suffix}`, ...it.names],
    }));
  }

  #apply(patch: Patch, resources: Resource[]): Resource[] {
    const use = ensure(this.patches, patch.value, () => ({ patch, targets: [] }));
    return resources.flatMap((resource) => {
      if (!appliesTo(patch, resource)) return resource;
      use.targets.push(resource);
      const value = patched(resource.value, patch.value, patchedIn);
      return value ? { ...resource, value } : [];
    });
  }

  /** An entry is a path, or the YAML itself. */
  #contents({ file, value }: Written): Written[] {
    if (/\n|^\s*[[{]/.test(textOf(value) ?? ''))
      return this.documents(file, value).map((it) => ({ file, value: it }));
    const listed = this.#follow({ file, value });
    if (listed && isKustomization(listed)) return this.build(listed);
    return listed ? this.documents(listed).map((it) => ({ file: listed, value: it })) : [];
  }

  #follow({ file, value }: Written): UserFile | undefined {
    if (this.#opened.has(value)) return this.#opened.get(value);
    const path = textOf(value);
    const isRemote = remote.test(path ?? '');
    const folder = posix.dirname(file.label);
    const found =
      path && !isRemote
        ? this.#disk.listed(posix.join(folder, path), kustomizationNames)
        : undefined;
    this.#opened.set(value, found);
    if (found) this.listed.add(found);
    else {
      const message = isRemote
        ? 'This entry is remote, and nothing is downloaded.'
        : 'This entry leads to no file or kustomization that can be read.';
      const hint = 'Pipe the output of `kustomize build` in, and give `-` as the path.';
      this.#finds.unread({ file: file.label, place: `line ${value.line}`, message, hint });
    }
    return found;
  }
}

/** Flux has a kind of the same name, which people also save as `kustomization.yaml`. */
function isOfFlux(value: Value | undefined): boolean {
  return textAt(value, 'apiVersion')?.startsWith('kustomize.toolkit.') ?? false;
}

function entriesOf(value: Value, keys: string[]): Value[] {
  return keys.flatMap((key) => itemsOf(fieldOf(value, key)));
}

function withReplacement(target: Value, resource: Resource): Resource {
  const isRejected = entriesOf(target, ['reject']).some((it) => isTarget(it, resource));
  if (isRejected || !isTarget(fieldOf(target, 'select'), resource)) return resource;
  const paths = entriesOf(target, ['fieldPaths']).flatMap((it) => textOf(it) ?? []);
  return { ...resource, value: paths.reduce(replaced, resource.value) };
}
