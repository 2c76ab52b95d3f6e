import { posix } from 'node:path';
import { ensure } from '../../../model/maps.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { PythonModule } from './modules.ts';

export interface PlacedModule extends PythonModule {
  /** The folders between the package and the file. */
  folders: string[];
}

export interface PythonPackage {
  /** Its folder, among the paths of the release. It starts with `..` when it lies above them. */
  root: string;
  /** The name that it is imported by, unless its files were moved out of their folders. */
  importName?: string;
  modules: PlacedModule[];
}

/** Generated packages are called `<publisher>_<provider>`. */
const packageFolder = /^pulumi[a-z\d]*_\w+$/;

/** Sorts modules into packages, the shallowest first. */
export function findPackages(modules: PythonModule[], files: SourceFile[]): PythonPackage[] {
  const marked = files.filter(({ path }) => posix.basename(path) === '_utilities.py');
  const wholeRoots = new Set(marked.map(({ path }) => posix.dirname(path)));
  const packages = new Map<string, PythonPackage>();
  for (const module of modules) {
    const folders = foldersAbove(module.file);
    const rootAt = (depth: number) => posix.join(module.file.path, '../'.repeat(depth), '..');
    const depths = folders.map((_, index) => index);
    const depth =
      depths.find((steps) => wholeRoots.has(rootAt(steps))) ??
      depths.find((steps) => packageFolder.test(folders.at(-1 - steps) ?? '')) ??
      module.depth ??
      0;
    const name = folders.at(-1 - depth) ?? '';
    const isInPlace = packageFolder.test(name) || wholeRoots.has(rootAt(depth));
    const root = isInPlace ? rootAt(depth) : '.';
    const importName = isInPlace && /^[a-z]\w*_\w+$/.test(name) ? name : undefined;
    const found = ensure(packages, root, () => ({ root, importName, modules: [] }));
    // The folders of a stray file mean nothing, except those that were named with it.
    const known = isInPlace ? folders : module.file.path.split('/').slice(0, -1);
    found.modules.push({ ...module, folders: known.slice(Math.max(known.length - depth, 0)) });
  }
  const levels = ({ root }: PythonPackage) => root.split('/').length;
  return [...packages.values()].sort((left, right) => levels(left) - levels(right));
}

/** A label also holds the folders above the release, which a single file has no others than. */
function foldersAbove({ path, label }: SourceFile): string[] {
  const spelled = label.replaceAll('\\', '/');
  const outer = spelled.endsWith(path) ? spelled.slice(0, -path.length).split('/') : [];
  return ['', ...outer.filter(Boolean), ...path.split('/').slice(0, -1)];
}

/** The provider that a package such as `pulumi_azure_native` is named for. */
export function providerNameOf(importName: string): string {
  return importName.slice(importName.indexOf('_') + 1).replaceAll('_', '-');
}
