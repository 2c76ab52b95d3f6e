// Builds a GitOps repository as Flux would, and traces each object back to its files.
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { execa } from 'execa';
import { dump, load, loadAll } from 'js-yaml';
import { condaPrefix, toolsDir } from '../tools.ts';
import { documentsIn, type Manifest, yamlNames } from './kubernetes.ts';
import type { Place, RepositoryVerdicts } from './repository.ts';
import { filesIn, type Verdicts } from './upgrade.ts';

interface Built {
  manifest: Manifest;
  /** The file that defines it. */
  origin: string;
}

type Kustomization = Manifest &
  Partial<Record<'resources' | 'bases' | 'components' | 'patchesStrategicMerge', string[]>> &
  Partial<Record<'configMapGenerator' | 'secretGenerator', { files?: string[] }[]>> & {
    patches?: { path?: string }[];
  };

/** `samples` holds a file for each object. `trace` turns the verdicts on those into the repository's. */
export async function buildRepository(repository: string, scratchDir: string) {
  const kustomizations = filesIn(repository, /^kustomization\.ya?ml$/);
  const built: Built[] = [];
  const failures: string[] = [];
  for (const root of rootsOf(kustomizations.map(dirname))) {
    const result = isLocal(root)
      ? await kustomize(root, scratchDir)
      : 'It has a remote base or file.';
    if (typeof result === 'string') failures.push(`${root}: ${result}`);
    else built.push(...result);
  }
  // Flux applies the files of a folder without a kustomization as they are.
  const folders = new Set(kustomizations.map(dirname));
  const origins = new Set(built.map(({ origin }) => origin));
  const patches = new Set([...folders].flatMap((dir) => kustomizationIn(dir).patches));
  for (const origin of filesIn(repository, yamlNames))
    if (!folders.has(dirname(origin)) && !origins.has(origin) && !patches.has(origin))
      for (const { manifest } of documentsIn(origin))
        if (manifest?.kind) built.push({ manifest, origin });

  const samples = mkdtempSync(join(scratchDir, 'built-'));
  const byFile = new Map(built.map((object, at) => [join(samples, `${at}.yaml`), object]));
  for (const [file, { manifest }] of byFile) writeFileSync(file, dump(manifest));

  const nameOf = ({ manifest }: Built) => `${manifest.kind} ${manifest.metadata?.name}`;
  const trace = ({ sources, accepted, refusedBefore = [] }: Verdicts): RepositoryVerdicts => ({
    sources,
    subjects: accepted.flatMap(({ files, refusals }) => {
      const object = byFile.get(files[0]);
      if (!object) return [];
      const isWrittenAt = (place: Place) => writes(place, object, origins);
      return { name: nameOf(object), file: object.origin, refusals, isWrittenAt };
    }),
    leftOut: [
      ...failures,
      ...refusedBefore.map(({ file, reason }) => `${byFile.get(file)?.origin}: ${reason}`),
    ],
  });
  return { samples, trace };
}

function kustomizationIn(dir: string) {
  const file = ['yaml', 'yml'].map((it) => join(dir, `kustomization.${it}`)).find(existsSync);
  const { kind, resources, bases, components, ...rest } = ((file &&
    documentsIn(file).find((it) => it.manifest)?.manifest) ??
    {}) as Kustomization;
  const paths = [resources, bases, components].flatMap((it) => it ?? []);
  const patches = [
    ...(rest.patchesStrategicMerge ?? []),
    ...(rest.patches ?? []).flatMap((it) => it.path ?? []),
  ];
  const generators = [rest.configMapGenerator, rest.secretGenerator].flatMap((it) => it ?? []);
  return {
    kind,
    included: paths.map((path) => resolve(dir, path)),
    patches: patches.map((path) => resolve(dir, path)),
    downloads: generators.some(({ files }) => files?.some((it) => it.includes('://'))),
  };
}

/** The kustomizations that no other includes. */
function rootsOf(dirs: string[]): string[] {
  const included = new Set(dirs.flatMap((dir) => kustomizationIn(dir).included));
  return dirs.filter((dir) => !included.has(dir) && kustomizationIn(dir).kind !== 'Component');
}

/** kustomize would download the rest, from wherever the repository says. */
function isLocal(path: string): boolean {
  const { included, downloads } = kustomizationIn(path);
  return existsSync(path) && !downloads && included.every(isLocal);
}

/** The objects, or why there are none. A kustomization around the root has each one's origin noted. */
async function kustomize(root: string, scratchDir: string): Promise<Built[] | string> {
  const dir = join(scratchDir, 'wrapper');
  mkdirSync(dir, { recursive: true });
  const wrapper = { resources: [relative(dir, root)], buildMetadata: ['originAnnotations'] };
  writeFileSync(join(dir, 'kustomization.yaml'), dump(wrapper));
  const program = join(await condaPrefix(toolsDir, ['kustomize']), 'bin', 'kustomize');
  const args = ['build', '--load-restrictor=LoadRestrictionsNone', dir];
  const { failed, stdout, stderr } = await execa(program, args, { reject: false });
  if (failed) return stderr.slice(-300);
  return (loadAll(stdout) as Manifest[]).map((manifest) => {
    const note = manifest.metadata?.annotations?.['config.kubernetes.io/origin'] ?? '{}';
    return { manifest, origin: resolve(dir, (load(note) as { path?: string }).path ?? root) };
  });
}

/** The place is in the object's own document, or in a patch of it. An overlay may add to a name. */
function writes({ file, line }: Place, { manifest, origin }: Built, origins: Set<string>): boolean {
  if (!yamlNames.test(file) || (file !== origin && origins.has(file))) return false;
  const written = documentsIn(file).findLast((it) => it.line <= line)?.manifest;
  const name = written?.metadata?.name;
  if (!name || written.kind !== manifest.kind) return false;
  return manifest.metadata?.name?.includes(name) ?? false;
}
