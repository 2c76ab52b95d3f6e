import { basename, dirname, posix, relative, sep } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { asText, at, itemsOf } from '../../readers/documents/values.ts';
import { readText } from '../files.ts';
import { type Dependency, findUp, readJson, readYaml } from './manifests.ts';

/** `address` is that of the package's file. */
type Locked = Partial<Dependency> & { address?: string };
/** Looks up a dependency by its key and its range in package.json. */
type Lock = (key: string, range: string) => Locked;
/** `member` is the project's folder from that of the lock file, which a workspace shares. */
type LockReader = (path: string, member: string) => Lock;

const core = '@pulumi/pulumi';
export const groups = ['dependencies', 'devDependencies', 'optionalDependencies'];

const lockFiles: { name: string; manager: string; read: LockReader }[] = [
  { name: 'pnpm-lock.yaml', manager: 'pnpm', read: pnpmLock },
  { name: 'yarn.lock', manager: 'yarn', read: yarnLock },
  { name: 'bun.lock', manager: 'bun', read: bunLock },
  { name: 'npm-shrinkwrap.json', manager: 'npm', read: npmLock },
  { name: 'package-lock.json', manager: 'npm', read: npmLock },
];

/** Another manager's lock file counts only where the project's own has written none. */
export function lockFor(folder: string, manager: string | undefined): Lock | undefined {
  const nearest = (files: typeof lockFiles) => findUp(folder, ...files.map(({ name }) => name));
  const path = nearest(lockFiles.filter((it) => it.manager === manager)) ?? nearest(lockFiles);
  if (path === undefined) return undefined;
  const member = relative(dirname(path), folder).split(sep).join('/');
  return lockFiles.find(({ name }) => name === basename(path))?.read(path, member);
}

function usesPulumi(entry: unknown): boolean {
  return ['dependencies', 'peerDependencies', 'requires'].some((key) => at(entry, key, core));
}

/** A version, with the package's name before it or not. Anything else is a location. */
function release(id: string | undefined): Locked {
  if (!id) return {};
  const [, name, version] =
    /^(?:npm:|\/)?(?:((?:@[\w.-]+\/)?\w[\w.-]*)[@/](?:npm:)?)?(\d+\.\d+\.\d+[\w.+-]*)$/.exec(id) ??
    [];
  return version === undefined ? { isElsewhere: true } : { name, version };
}

function resolvedAt(address: string | undefined): Locked {
  if (!address) return {};
  const isRepository = /^https?:\/\/codeload\.|\.git(#|$)/.test(address);
  return /^https?:/.test(address) && !isRepository ? { address } : { isElsewhere: true };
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
    return {
      ...release(asText(at(entry, 'version'))),
      ...resolvedAt(asText(at(entry, 'resolved'))),
      ...(at(entry, 'name') !== undefined && { name: asText(at(entry, 'name')) }),
      usesPulumi: usesPulumi(entry),
    };
  };
}

function pnpmLock(path: string, member: string): Lock {
  const lock = readYaml(path).at(-1);
  const importer = at(lock, 'importers', member || '.') ?? (member === '' && lock);
  return (key) => {
    const entry = groups.map((group) => at(importer, group, key)).find(Boolean);
    const id = asText(at(entry, 'version') ?? entry) ?? '';
    // An alias has its package's name before the version, and any package its peers after it.
    const bare = id.replace(/\(.*|(?<=\.\d+[^/]*)_.*/, '');
    const details = [id, bare]
      .flatMap((it) => [it, `${key}@${it}`, `/${key}@${it}`, `/${key}/${it}`])
      .flatMap((it) => [at(lock, 'snapshots', it), at(lock, 'packages', it)]);
    const tarball = details.map((it) => asText(at(it, 'resolution', 'tarball'))).find(Boolean);
    return { ...release(bare), ...resolvedAt(tarball), usesPulumi: details.some(usesPulumi) };
  };
}

function bunLock(path: string, member: string): Lock {
  const lock: unknown = parseJsonc(readText(path));
  const workspace = at(lock, 'workspaces', member);
  if (member !== '' && !workspace) return () => ({});
  return (key) => {
    const own = at(lock, 'packages', `${asText(at(workspace, 'name'))}/${key}`);
    const [id, address, details] = itemsOf(own ?? at(lock, 'packages', key));
    return {
      ...release(asText(id)),
      ...resolvedAt(asText(address)),
      usesPulumi: usesPulumi(details),
    };
  };
}

/** Yarn 1 has a format of its own, which differs from the later YAML only in quotes and colons. */
function yarnLock(path: string): Lock {
  const entries = new Map<string, Locked>();
  for (const entry of readText(path).split(/\n(?=\S)/)) {
    const field = (name: string) => new RegExp(`^ {2}${name}:? "?([^"\\s]+)`, 'm').exec(entry)?.[1];
    const [id, parameters] = field('resolution')?.split('::') ?? [];
    const locked = {
      ...release(id ?? field('version')),
      ...resolvedAt(field('resolved') ?? new URLSearchParams(parameters).get('__archiveUrl') ?? ''),
      usesPulumi: entry.includes(`    "${core}"`),
    };
    const header = /^(.*):\r?\n/.exec(entry)?.[1] ?? '';
    for (const request of header.replaceAll('"', '').split(', ')) entries.set(request, locked);
  }
  const rootFile = findUp(dirname(path), 'package.json');
  const root = rootFile && readJson(rootFile);
  const entryOf = (key: string, range: string | undefined) =>
    entries.get(`${key}@${range}`) ?? entries.get(`${key}@npm:${range}`);
  return (key, range) =>
    // Later versions list a package only under the range that `resolutions` gives it.
    entryOf(key, range) ?? entryOf(key, asText(at(root, 'resolutions', key))) ?? {};
}
