import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesBelow } from '../package-files.ts';
import { digestOf } from './work-files.ts';

interface Manifest {
  name: string;
  version: string;
  dependencies?: object;
  optionalDependencies?: object;
}

/** Of the code and not only its version, so that work on provdoc itself is noticed too. */
export function digestProgram(dir: string): string {
  const below = (folder: string) => filesBelow(join(dir, folder)).map((it) => `${folder}/${it}`);
  const files = ['package.json', 'astro.config.mjs', ...below('src'), ...below('public')];
  const digests = files.map((file) => file + digestOf(readFileSync(join(dir, file))));
  return digestOf([...digests, ...installedVersions(dir)].join());
}

/** Of all that the package needs, however deep. Optional packages differ from machine to machine. */
function installedVersions(root: string): string[] {
  const dirs = new Set([root]);
  const versions = new Set<string>();
  for (const dir of dirs) {
    const { name, version, dependencies, optionalDependencies } = JSON.parse(
      readFileSync(join(dir, 'package.json'), 'utf8'),
    ) as Manifest;
    versions.add(`${name}@${version}`);
    for (const needed of Object.keys(dependencies ?? {})) {
      const found = !(needed in (optionalDependencies ?? {})) && findPackage(needed, dir);
      if (found) dirs.add(found);
    }
  }
  return [...versions].sort();
}

/** Not through `import.meta.resolve`, as many packages do not export their package.json. */
function findPackage(name: string, from: string): string | undefined {
  const dir = join(from, 'node_modules', name);
  if (existsSync(dir)) return realpathSync.native(dir);
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}
