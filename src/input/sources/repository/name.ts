import { join } from 'node:path';
import { startOf } from '../files.ts';
import type { Tree } from '../tree/index.ts';

const ecosystemPrefix = /^(terraform-provider|pulumi)-(?=.)/;

export function withoutEcosystem(name: string): string {
  return name.replace(ecosystemPrefix, '');
}

/** A checkout's folder may be called anything, so the Go module's address is asked first. */
export function projectNameOf(tree: Tree, folderName: string | undefined): string | undefined {
  const goMod = tree.hasFile('go.mod') ? startOf(join(tree.path, 'go.mod')) : '';
  const moduleName = /^module\s+"?\S+?\/([\w.-]+?)(?:\/v\d+)?"?\s*$/m.exec(goMod)?.[1];
  // The folder of an archive ends in its tag or branch.
  const plainName = folderName?.replace(/(\.git|-(v?\d+\.\d.*|main|master))$/, '');
  const names = [moduleName, plainName].flatMap((name) => name || []);
  const name = names.find((each) => ecosystemPrefix.test(each)) ?? names[0];
  return name && withoutEcosystem(name);
}
