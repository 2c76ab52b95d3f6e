import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { NoSchemaError, type Problem } from '../diagnostics/problem.ts';
import type { Release } from '../model/release.ts';
import { isVersion, normalizeVersion } from '../model/version.ts';
import { isCandidateFile, readReleases } from '../readers/index.ts';
import { problemsOf } from '../sources/files.ts';
import { openSource } from '../sources/index.ts';
import type { ReleaseFiles, SourceRequest } from '../sources/source.ts';
import type { CatalogRelease } from './catalog.ts';
import type { Reporter } from './reporter.ts';

export interface StoredRelease {
  release: CatalogRelease;
  /** How messages name where it came from. */
  label: string;
  displayName?: string;
}

/** Turns each source into model files, and carries on past the bad ones. */
export async function readSources(
  settings: Settings,
  reporter: Reporter,
): Promise<{ releases: StoredRelease[]; problems: Problem[] }> {
  const problems: Problem[] = [];
  const found = await findReleases(settings.sources, problems);
  const releases: StoredRelease[] = [];
  for (const [done, input] of found.entries()) {
    reporter.progress('Reading schemas', { done, total: found.length });
    const models = readModels(input, reporter, problems);
    for (const model of models) {
      const label = models.length > 1 ? `${input.label} (${model.name})` : input.label;
      releases.push(await store(model, { ...input, label }, settings.workDir));
    }
  }
  return { releases, problems };
}

async function findReleases(
  sources: SourceRequest[],
  problems: Problem[],
): Promise<ReleaseFiles[]> {
  const found: ReleaseFiles[] = [];
  for (const request of sources) {
    try {
      const opened = await openSource(request, { isCandidateFile });
      for (const input of request.implicit ? withoutFilesOf(found, opened) : opened) {
        const provider = request.provider ?? input.provider;
        found.push({ ...input, provider, version: request.version ?? input.version });
      }
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  return found;
}

function withoutFilesOf(named: ReleaseFiles[], inputs: ReleaseFiles[]): ReleaseFiles[] {
  const taken = new Set(named.flatMap(({ files }) => files.map(({ label }) => label)));
  return inputs.flatMap((input) => {
    const files = input.files.filter(({ label }) => !taken.has(label));
    if (files.length === input.files.length) return [input];
    return files.length > 0 ? [{ ...input, files, incidental: true }] : [];
  });
}

function readModels(input: ReleaseFiles, reporter: Reporter, problems: Problem[]): Release[] {
  try {
    return readReleases(input.files, reporter.warn);
  } catch (error) {
    if (!(input.incidental && error instanceof NoSchemaError)) problems.push(...problemsOf(error));
    return [];
  }
}

async function store(model: Release, input: ReleaseFiles, workDir: string): Promise<StoredRelease> {
  const given = input.version ?? model.version;
  const version = given && given !== 'latest' ? normalizeVersion(given) : 'unversioned';
  // The key always comes last, so that where the version came from does not change the digest.
  delete model.version;
  const json = JSON.stringify(isVersion(version) ? { ...model, version } : model);
  const digest = createHash('sha256').update(json).digest('hex').slice(0, 32);
  const folder = join(workDir, 'models');
  const modelFile = join(folder, `${digest}.json`);
  // Another build may be reading the same file, so it appears whole or not at all.
  const draft = `${modelFile}.${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, json);
  await rename(draft, modelFile);
  return {
    release: { provider: input.provider ?? model.name, version, modelFile, digest },
    label: input.label,
    displayName: model.displayName,
  };
}
