import { join, posix } from 'node:path';
import { isReadme, isTerraformCode } from '../../file-names.ts';
import { resemblesDefinition } from '../../readers/crd/recognise.ts';
import { lockFileName } from '../../readers/terraform/lock-file.ts';
import { readText, startOf } from '../files.ts';
import type { Tree } from '../tree/index.ts';
import { terraformDocsOf } from './docs.ts';
import { isOwnName } from './foreign.ts';

const declaresInterface = /^\s*(?:(?:variable|output)\s+["\w]|\{?\s*"(?:variable|output)"\s*:)/m;
const configuresRun =
  /^\s*(?:(?:provider|backend)\s+["\w]|cloud\s*\{|"(?:provider|backend|cloud)"\s*:\s*[{[])/m;

/** The code of a Terraform module and its public submodules, with their pages and examples. */
export function moduleContentsOf(tree: Tree) {
  if (isRootConfiguration(tree) || terraformDocsOf(tree)) return undefined;
  const root = tree.filesIn('').filter(isTerraformCode);
  const submodules = [...(tree.folder('modules')?.folders.keys() ?? [])]
    .map((name) => tree.filesIn(`modules/${name}`))
    .filter((paths) => paths.some(isReadme) && paths.some(isTerraformCode))
    .flat();
  const hasRoot = root.some((path) => declaresInterface.test(readText(join(tree.path, path))));
  if (!hasRoot && submodules.length === 0) return undefined;
  const rivals = hasRoot
    ? [...tree.filesIn(''), ...tree.filesBelow('schemas')]
    : tree.filesBelow('', (name) => isOwnName(name) && !['modules', 'examples'].includes(name));
  if (rivals.some((path) => isSchema(tree, path))) return undefined;
  const examples = tree
    .filesBelow('examples', isOwnName)
    .filter((it) => /\.(tf|tofu)$/.test(it) || isReadme(it));
  const upgradeNotes = tree.filesIn('').filter((it) => /^(upgrad|migrat).*\.md$/i.test(it));
  return {
    files: [...root, ...submodules.filter(isTerraformCode)],
    companions: [
      ...[...tree.filesIn(''), ...submodules].filter(isReadme),
      ...upgradeNotes,
      ...examples,
    ],
  };
}

/** A lock file alone does not tell, since some modules commit the one that their tests leave. */
function isRootConfiguration(tree: Tree): boolean {
  if (!tree.hasFile(lockFileName)) return false;
  const files = tree.filesIn('');
  return (
    !files.some(isReadme) ||
    files
      .filter(isTerraformCode)
      .some((path) => configuresRun.test(readText(join(tree.path, path))))
  );
}

function isSchema(tree: Tree, path: string): boolean {
  if (!/\.(json|ya?ml)$/.test(path)) return false;
  if (/^(schema\.\w+|Chart\.yaml)$/.test(posix.basename(path))) return true;
  const text = startOf(join(tree.path, path));
  return text.includes('"provider_schemas"') || resemblesDefinition(path, text);
}
