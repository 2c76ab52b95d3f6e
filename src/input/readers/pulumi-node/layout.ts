import { posix } from 'node:path';
import { groupBy } from '../../../model/maps.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { Mapping } from '../documents/mapping.ts';

export interface NodePackage {
  manifest?: Mapping;
  modules: NodeModule[];
}

/** A `.ts` file, which is both declarations and code, or a `.d.ts` file and the `.js` beside it. */
export interface NodeModule {
  /** From the SDK's root, with no extension. */
  path: string;
  declarations: SourceFile;
  code?: SourceFile;
}

/** Finds each SDK's root, which is where generators put `utilities`. A partial SDK may have none. */
export function packagesIn(files: SourceFile[], documents: Mapping[]): NodePackage[] {
  const modules = modulesIn(files);
  const found = modules
    .filter(({ path }) => posix.basename(path) === 'utilities')
    .map(({ path }) => folderOf(path));
  const roots = found.length > 0 ? found.sort((a, b) => a.length - b.length) : [''];
  const manifests = documents.filter(
    ({ file }) => posix.basename(file.path).toLowerCase() === 'package.json',
  );
  // A root inside another is its compiled copy, as in `bin/`.
  return roots
    .filter((root) => !roots.some((other) => other !== root && isWithin(other, root)))
    .map((root) => {
      const copies = roots.filter((other) => other !== root && isWithin(root, other));
      return {
        manifest: manifestFor(root, manifests),
        modules: modules
          .filter(({ path }) => isWithin(root, path) && !copies.some((it) => isWithin(it, path)))
          .map((module) => ({
            ...module,
            path: root ? module.path.slice(root.length + 1) : module.path,
          })),
      };
    });
}

/** Empty for the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

function modulesIn(files: SourceFile[]): NodeModule[] {
  const ending = /\.(?:d\.ts|ts|js)$/i;
  const scripts = files.filter(({ path }) => ending.test(path));
  return [...groupBy(scripts, ({ path }) => path.replace(ending, ''))].flatMap(([path, group]) => {
    const forms = new Map(group.map((file) => [file.path.slice(path.length).toLowerCase(), file]));
    const source = forms.get('.ts');
    const declarations = source ?? forms.get('.d.ts');
    return declarations ? { path, declarations, code: source ?? forms.get('.js') } : [];
  });
}

function manifestFor(root: string, manifests: Mapping[]): Mapping | undefined {
  return manifests
    .filter(({ file }) => isWithin(folderOf(file.path), root))
    .sort((left, right) => right.file.path.length - left.file.path.length)[0];
}

function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
