import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readText } from './files.ts';

/**
 * The paths on this machine that decide what Go compiles in a folder: its module, its workspace,
 * and the modules that those use or put in the place of others. Some may be absent.
 */
export function goInputsOf(folder: string): string[] {
  const candidates = (name: string) => foldersUpFrom(folder).map((it) => join(it, name));
  const [modules, workspaces] = [candidates('go.mod'), candidates('go.work')];
  if (process.env.GOWORK) workspaces.unshift(resolve(process.env.GOWORK));
  const manifests = new Set([modules, workspaces].flatMap((it) => it.find(existsSync) ?? []));
  for (const manifest of manifests) {
    // Any word that leads to a module counts, which needs no grammar of these files.
    for (const [word, quoted] of readText(manifest).matchAll(/["`](.*?)["`]|[^\s()]+/g)) {
      const other = resolve(dirname(manifest), quoted ?? word, 'go.mod');
      if (existsSync(other)) manifests.add(other);
    }
  }
  const roots = [...manifests].filter((it) => it.endsWith('go.mod')).map(dirname);
  return [...modules, ...workspaces, ...roots];
}

function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}
