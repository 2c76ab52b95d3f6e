import { join, posix } from 'node:path';
import { traitsOf } from '../model/traits.ts';
import { schemasFolderName } from './config/settings.ts';
import { InputError } from '../model/problem.ts';
import { isDocumentFile } from './readers/documents/parse.ts';
import { pathsIn, scanFolder } from './sources/folder.ts';
import type { IdentifiedRelease } from './identify-releases.ts';
import { readSource } from './read-sources.ts';

export interface FoundSchema extends Pick<IdentifiedRelease, 'provider' | 'version'> {
  /** Relative to the project. */
  source: string;
}

/** Schemas in these are samples, copies or other people's. */
const notOwn = /(?:^|\/)(?:tests?|testdata|fixtures|examples|sdk|vendor|third_party|venv)\//;

/** The JSON and YAML schemas of a project, outside `schemas/`. The least deep come first. */
export async function findSchemas(projectDir: string): Promise<FoundSchema[]> {
  const files = pathsIn(await scanFolder(projectDir, { isCandidateFile: isDocumentFile }))
    .filter((file) => !file.startsWith(`${schemasFolderName}/`) && !notOwn.test(file))
    .sort((left, right) => left.split('/').length - right.split('/').length);
  const found: FoundSchema[] = [];
  for (const file of files) {
    if (found.some(({ source }) => file.startsWith(`${source}/`))) continue;
    const release = await firstRelease(projectDir, file);
    if (!release) continue;
    // An operator has a file for each kind, and they make one release.
    const folder = posix.dirname(file);
    const whole =
      !traitsOf(release).isPackaged && folder !== '.' && (await firstRelease(projectDir, folder));
    const { provider, version } = whole || release;
    found.push({ source: whole ? folder : file, provider, version });
  }
  return found;
}

async function firstRelease(cwd: string, path: string): Promise<IdentifiedRelease | undefined> {
  const silent = { progress: () => undefined, warn: () => undefined };
  try {
    return (await readSource(join(cwd, path), silent, { cwd }))[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
