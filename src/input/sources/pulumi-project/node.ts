import { dirname, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { exactVersion } from '../../../model/version.ts';
import { asText, at, entriesOf, itemsOf } from '../../readers/documents/values.ts';
import { type Dependency, findAllUp, findUp, readJson } from './manifests.ts';
import { groups, lockFor } from './node-locks.ts';
import { registriesFor } from './node-registries.ts';

const pinned = new RegExp(`^[=v]?(${exactVersion})$`);

export function nodeDependencies(folder: string, options: unknown): Dependency[] {
  const file = findUp(folder, 'package.json');
  if (file === undefined) return [];
  const manifest = readJson(file);
  const manager = asText(at(options, 'packagemanager'))?.replace(/^auto$/, '') || managerOf(file);
  const lock = lockFor(dirname(file), manager);
  const registryOf = registriesFor(dirname(file), manager);
  const members = workspaceMembers(file);
  const declared = new Map(groups.flatMap((group) => entriesOf(at(manifest, group))));
  return Array.from(declared, ([key, value]) => {
    const written = asText(value) ?? '';
    const [, alias = key, range = written] = /^npm:(@?[^@]+)@?(.*)$/.exec(written) ?? [];
    const { name = alias, version, ...locked } = lock?.(key, written) ?? {};
    const isLocation = /[:/]|^\.|\.(tgz|tar|tar\.gz)$/.test(range) && !range.startsWith('catalog:');
    // A member needs no lock file, and Yarn 1 leaves it out of one.
    const isMember = version === undefined && members.includes(name);
    return {
      name,
      file,
      version: pinned.exec(version ?? range)?.[1],
      isElsewhere: isLocation || isMember || locked.isElsewhere,
      usesPulumi: locked.usesPulumi,
      registries: [registryOf(name, locked.address)],
    };
  });
}

/** The `packageManager` of a package.json, or of its workspace. */
function managerOf(file: string): string | undefined {
  return findAllUp(dirname(file), 'package.json')
    .map((path) => asText(at(readJson(path), 'packageManager'))?.split('@')[0])
    .find(Boolean);
}

/** The names of the packages in the workspaces around a package.json. */
function workspaceMembers(file: string): (string | undefined)[] {
  return findAllUp(dirname(file), 'package.json').flatMap((root) => {
    const workspaces = at(readJson(root), 'workspaces');
    const patterns = itemsOf(at(workspaces, 'packages') ?? workspaces).map((folder) =>
      posix.join(String(folder), 'package.json'),
    );
    const options = { cwd: dirname(root), absolute: true, ignore: '**/node_modules/**' };
    return globSync(patterns, options).map((member) => asText(at(readJson(member), 'name')));
  });
}
