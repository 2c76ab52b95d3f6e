import { dirname } from 'node:path';
import { asText } from '../../readers/documents/values.ts';
import { at, type Dependency, entriesOf, findAllUp, findUp, readJson } from './manifests.ts';
import { groups, lockFor } from './node-locks.ts';
import { registriesFor } from './node-registries.ts';

const exactVersion = /^[=v]?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/;

export function nodeDependencies(folder: string, options: unknown): Dependency[] {
  const file = findUp(folder, ['package.json']);
  if (file === undefined) return [];
  const manifest = readJson(file);
  const manager = asText(at(options, 'packagemanager'))?.replace(/^auto$/, '') || managerOf(file);
  const lock = lockFor(dirname(file), manager);
  const registryOf = registriesFor(dirname(file), manager);
  const declared = new Map(groups.flatMap((group) => entriesOf(at(manifest, group))));
  return Array.from(declared, ([key, value]) => {
    const written = asText(value) ?? '';
    const [, alias = key, range = written] = /^npm:(@?[^@]+)@?(.*)$/.exec(written) ?? [];
    const { name = alias, version = range, ...locked } = lock?.(key, written) ?? {};
    const isLocation = /[:/]|^\.|\.(tgz|tar|tar\.gz)$/.test(range) && !range.startsWith('catalog:');
    return {
      name,
      file,
      version: exactVersion.exec(version)?.[1],
      isElsewhere: isLocation || locked.isElsewhere,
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
