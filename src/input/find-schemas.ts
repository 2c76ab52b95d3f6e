import { ecosystemOf } from '../ecosystems/index.ts';
import { join, posix } from 'node:path';
import { schemasFolderName } from './config/settings.ts';
import { InputError } from '../model/problem.ts';
import { isDocumentFile } from './readers/documents/parse.ts';
import { type Folder, openFolder, pathsIn } from './sources/folder.ts';
import { projectFileIn } from './sources/pulumi-project/project-file.ts';
import { contentsOf, isProject } from './sources/repository/index.ts';
import { moduleContentsOf } from './sources/repository/terraform-module.ts';
import type { IdentifiedRelease } from './identify-releases.ts';
import { readSource } from './read-sources.ts';

export interface FoundSchema extends Pick<IdentifiedRelease, 'provider' | 'version' | 'ecosystem'> {
  /** Relative to the project. */
  source: string;
}

/** Schemas in these are samples, copies or other people's. */
const notOwn = /(?:^|\/)(?:tests?|testdata|fixtures|examples|sdk|vendor|third_party|venv)\//;

const silent = { progress: () => undefined, warn: () => undefined };

const pinFile = /^(\.terraform\.lock\.hcl|Pulumi\.ya?ml)$/;

/** The schemas and charts of a project, outside `schemas/`. The least deep come first. */
export async function findSchemas(projectDir: string): Promise<FoundSchema[]> {
  const project = openFolder(projectDir, { ...silent, isCandidateFile: isDocumentFile });
  const { tree, hasDocs } = project;
  const isRepository =
    hasDocs || moduleContentsOf(tree) || (isProject(tree) && contentsOf(tree, ''));
  const own = isRepository && (await firstRelease(projectDir, '.'));
  if (own) return [{ ...own, source: '.' }];

  const files = ownFiles(project);
  const found: FoundSchema[] = [];
  const isTaken = (file: string) =>
    found.some(({ source }) => source === '.' || file.startsWith(`${source}/`));
  for (const file of files.filter((path) => posix.basename(path) === 'Chart.yaml')) {
    const source = posix.dirname(file);
    const chart = !isTaken(file) && (await firstRelease(projectDir, source));
    if (chart) found.push({ ...chart, source });
  }
  for (const file of files) {
    if (isTaken(file)) continue;
    const release = await firstRelease(projectDir, file);
    if (!release) continue;
    // An operator has a file for each kind, and they make one release.
    const folder = posix.dirname(file);
    const whole =
      ecosystemOf(release).unit === 'folder' &&
      folder !== '.' &&
      (await firstRelease(projectDir, folder));
    found.push(whole ? { ...whole, source: folder } : { ...release, source: file });
  }
  return found;
}

/** The lock files and Pulumi projects that lie beside no schema. Reading them would download. */
export function findPinFiles(projectDir: string, schemas: FoundSchema[]): string[] {
  const taken = new Set(
    schemas.map(({ source }) => (isDocumentFile(source) ? posix.dirname(source) : source)),
  );
  if (schemas.some(({ source }) => source === '.')) return [];
  const isCandidateFile = (name: string) => pinFile.test(name);
  return ownFiles(openFolder(projectDir, { ...silent, isCandidateFile }))
    .filter((file) => !taken.has(posix.dirname(file)))
    .map((file) => (file.endsWith('.hcl') ? file : posix.dirname(file)))
    .filter((source) => source.endsWith('.hcl') || projectFileIn(join(projectDir, source)));
}

function ownFiles(project: Folder): string[] {
  return pathsIn(project)
    .filter((file) => !file.startsWith(`${schemasFolderName}/`) && !notOwn.test(file))
    .sort((left, right) => left.split('/').length - right.split('/').length);
}

async function firstRelease(cwd: string, path: string): Promise<IdentifiedRelease | undefined> {
  if (projectFileIn(join(cwd, path))) return undefined;
  try {
    return (await readSource(join(cwd, path), silent, { cwd }))[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
