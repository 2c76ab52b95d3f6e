import { join } from 'node:path';
import type { Problem, Warn } from '../../model/problem.ts';
import { fileListsOf, type ReleaseFiles } from '../../input/sources/source.ts';
import type { FileMemory } from './file-memory.ts';
import type { Cache } from './index.ts';
import type { StoredRelease } from '../../input/catalog.ts';
import type { IdentifiedRelease } from '../../input/identify-releases.ts';
import { readInput } from '../../input/read-sources.ts';
import { filesOfModel, storeModel } from './models.ts';
import { storeFile } from './work-files.ts';

interface Means {
  cache: Cache;
  memory: FileMemory;
  warn: Warn;
  /** Called before the files are read. */
  onNew?: () => void;
}

/** Reads the files of one release into model files, unless an earlier build has. */
export function storeReleases(
  input: ReleaseFiles,
  { cache, memory, warn, onNew }: Means,
): StoredRelease[] {
  const { workDir } = cache;
  const { label, provider, likelyProvider, version, likelyVersion } = input;
  const lists = fileListsOf(input);
  const digests = new Map(lists.flat().map((file) => [file, memory.digestOf(file)]));
  const files = lists.map((list) => list.map((file) => [file.path, file.label, digests.get(file)]));
  const { stored, warnings } = cache.remember(
    ['models', label, provider, likelyProvider, version, likelyVersion, input.about, files],
    () => {
      onNew?.();
      const found: Problem[] = [];
      const { result: releases, isTorn } = memory.read(
        input,
        { cache, digests, warnings: found },
        (remembering) => readInput(remembering, (problem) => found.push(problem)),
      );
      const pictures = storePictures(releases, input, workDir);
      return {
        pictures,
        stored: releases.map((release) => store(release, workDir)),
        warnings: found,
        isTorn,
      };
    },
    (result) => [
      ...result.stored.flatMap(({ release }) => filesOfModel(release)),
      ...result.pictures,
    ],
    ({ isTorn }) => !isTorn,
  );
  for (const warning of warnings) warn(warning);
  return stored.map((release) => ({ ...release, dispensable: input.dispensable }));
}

/** Each lies beside the models, named after its content. */
function storePictures(releases: IdentifiedRelease[], input: ReleaseFiles, workDir: string) {
  const shown = new Set(releases.flatMap(({ model }) => model.pictures ?? []).map((it) => it.file));
  return [...(input.companions ?? []), ...(input.manual?.files ?? [])].flatMap((picture) => {
    const content = shown.has(picture.path) && picture.bytes?.();
    return content ? storeFile(join(workDir, 'models'), content).file : [];
  });
}

function store(
  { provider, version, label, model }: IdentifiedRelease,
  workDir: string,
): StoredRelease {
  const { modelFile, digest } = storeModel(workDir, model);
  const { ecosystem, displayName } = model;
  return { release: { provider, version, modelFile, digest }, label, ecosystem, displayName };
}
