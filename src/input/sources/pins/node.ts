import { basename, dirname, posix, relative, sep } from 'node:path';
import { asText } from '../../readers/documents/values.ts';
import { readText } from '../files.ts';
import { at, type Dependency, entriesOf, findUp, readJson, readYaml } from './manifests.ts';

type Locked = Pick<Dependency, 'version' | 'usesPulumi'>;
/** Looks up a dependency by its key and its range in package.json. */
type Lock = (key: string, range: string) => Locked;

const core = '@pulumi/pulumi';
const groups = ['dependencies', 'devDependencies', 'optionalDependencies'];
const exactVersion = /^[=v]?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/;

/** `member` is the project's folder from that of the lock file, which a workspace shares. */
const lockReaders: Record<string, (path: string, member: string) => Lock> = {
  'pnpm-lock.yaml': pnpmLock,
  'yarn.lock': yarnLock,
  'npm-shrinkwrap.json': npmLock,
  'package-lock.json': npmLock,
};

export function nodeDependencies(folder: string): Dependency[] {
  const file = findUp(folder, ['package.json']);
  if (file === undefined) return [];
  const manifest = readJson(file);
  const lock = lockFor(dirname(file));
  const declared = new Map(groups.flatMap((group) => entriesOf(at(manifest, group))));
  return Array.from(declared, ([key, value]) => {
    const written = asText(value) ?? '';
    const [, name = key, range = written] = /^npm:(@?[^@]+)@?(.*)$/.exec(written) ?? [];
    const locked = lock?.(key, written);
    return {
      name,
      file,
      version: exactVersion.exec(range)?.[1] ?? exactVersion.exec(locked?.version ?? '')?.[1],
      isElsewhere: /[:/]/.test(range) && !range.startsWith('catalog:'),
      usesPulumi: locked?.usesPulumi,
    };
  });
}

function lockFor(folder: string): Lock | undefined {
  const path = findUp(folder, Object.keys(lockReaders));
  if (path === undefined) return undefined;
  const member = relative(dirname(path), folder).split(sep).join('/');
  return lockReaders[basename(path)]?.(path, member);
}

function usesPulumi(entry: unknown): boolean {
  return ['dependencies', 'peerDependencies', 'requires'].some((key) => at(entry, key, core));
}

function npmLock(path: string, member: string): Lock {
  const lock = readJson(path);
  const installed = (folder: string, key: string): unknown =>
    at(lock, 'packages', posix.join(folder, 'node_modules', key)) ??
    (folder === '.' ? undefined : installed(posix.dirname(folder), key));
  return (key) => {
    // The first format has no `packages`, and no workspaces.
    const entry = at(lock, 'packages', member)
      ? installed(member || '.', key)
      : member === '' && at(lock, 'dependencies', key);
    return { version: asText(at(entry, 'version')), usesPulumi: usesPulumi(entry) };
  };
}

function pnpmLock(path: string, member: string): Lock {
  const lock = readYaml(path).at(-1);
  const importer = at(lock, 'importers', member || '.') ?? (member === '' && lock);
  return (key) => {
    const entry = groups.map((group) => at(importer, group, key)).find(Boolean);
    const id = asText(at(entry, 'version') ?? entry) ?? '';
    const details = [
      at(lock, 'snapshots', `${key}@${id}`),
      at(lock, 'packages', `/${key}@${id}`),
      at(lock, 'packages', `/${key}/${id}`),
    ];
    // An alias has its package's name before the version, and any package its peers after it.
    const version = /(?:^|[@/])(\d+\.\d+\.\d+[^(_]*)/.exec(id)?.[1];
    return { version, usesPulumi: details.some(usesPulumi) };
  };
}

/** Yarn 1 has a format of its own, which differs from the later YAML only in quotes and colons. */
function yarnLock(path: string): Lock {
  const entries = new Map<string, Locked>();
  for (const entry of readText(path).split(/\n(?=\S)/)) {
    const locked = {
      version: /^ {2}version:? "?([^"\s]+)/m.exec(entry)?.[1],
      usesPulumi: entry.includes(`    "${core}"`),
    };
    const header = /^(.*):\r?\n/.exec(entry)?.[1] ?? '';
    for (const request of header.replaceAll('"', '').split(', ')) entries.set(request, locked);
  }
  return (key, range) => entries.get(`${key}@${range}`) ?? entries.get(`${key}@npm:${range}`) ?? {};
}
