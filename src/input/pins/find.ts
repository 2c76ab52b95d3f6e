import { basename, join, posix } from 'node:path';
import { distinct, groupBy } from '../../model/maps.ts';
import { withLf } from '../../model/text.ts';
import { isTerraformCode } from '../file-names.ts';
import { lockFileName } from '../readers/terraform/lock-file.ts';
import { readText } from '../sources/files.ts';
import { packagesOf } from '../sources/pulumi-project/index.ts';
import { projectFileIn } from '../sources/pulumi-project/project-file.ts';
import { problemsOf } from '../sources/refusals.ts';
import type { SourceContext, SourceRequest } from '../sources/source.ts';
import type { Tree } from '../sources/tree/index.ts';
import { documentsOf, objectsOf, type Written } from '../uses/kubernetes/documents.ts';
import { type Declaration, readFolder } from '../uses/terraform/folder.ts';
import type { Finds, UserFile } from '../uses/user-file.ts';
import { chartPins } from './charts.ts';
import { nameOf, type Pin } from './pin.ts';
import { blockPins, lockPins } from './terraform.ts';
import { treeOf } from './tree.ts';

const yamlFile = /\.ya?ml(\.gotmpl)?$/;
const projectFile =
  /^(Pulumi\.ya?ml|package\.json|requirements\.txt|pyproject\.toml|Pipfile|go\.mod|pom\.xml|build\.gradle.*|.*\.\w\wproj)$/;
const mayPin =
  /toolkit\.fluxcd\.io\/|argoproj\.io\/|^(helmCharts|releases|repositories|dependencies):|\bmodule\b"?[\s:]+["{]|helm_release/m;

/** What has been read so far. A block or a document may need those of other folders. */
interface Gathered {
  pins: Pin[];
  documents: Written[];
  blocks: Declaration[];
}

/** All that `pins:SOURCE` pins. Nothing is fetched or run. */
export async function findPins(request: SourceRequest, context: SourceContext): Promise<Pin[]> {
  const gathered: Gathered = { pins: [], documents: [], blocks: [] };
  function visit(tree: Tree, folder: string): void {
    const read = (name: string): UserFile => ({
      label: posix.join(folder, name),
      text: withLf(readText(join(tree.path, name))),
    });
    gatherFrom(
      tree.files.filter((it) => isTerraformCode(it) || yamlFile.test(it)).map(read),
      gathered,
    );
    if (tree.hasFile(lockFileName))
      gathered.pins.push(...providerPins(read(lockFileName), request.relativeTo));
    const project = projectFileIn(tree.path);
    if (project) {
      const texts = tree.files.filter((it) => projectFile.test(it)).map((it) => read(it).text);
      const label = posix.join(folder, basename(project));
      gathered.pins.push(...projectPins(project, { label, text: texts.join('\n') }));
    }
    for (const [name, inner] of tree.folders) visit(inner, posix.join(folder, name));
  }
  visit(await treeOf(request, context), '');
  const { pins, blocks, documents } = gathered;
  return withDistinctNames([...pins, ...blocks.flatMap(blockPins), ...chartPins(documents)]);
}

/** Reads the Terraform and YAML files of one folder. */
function gatherFrom(files: UserFile[], { pins, documents, blocks }: Gathered): void {
  const finds: Finds = {
    mention: () => undefined,
    note: () => undefined,
    unreadable: (file, { message }) =>
      mayPin.test(file.text) && pins.push(unreadable(file, message)),
    unread: ({ file, message }) =>
      pins.push(
        ...files.filter(({ label }) => label === file).map((it) => unreadable(it, message)),
      ),
  };
  const inTerraform = files.filter(({ label }) => isTerraformCode(label));
  blocks.push(...readFolder(inTerraform, finds));
  for (const file of files) {
    if (!yamlFile.test(file.label) || !mayPin.test(file.text)) continue;
    const values = documentsOf(file, finds);
    const written = [...values.map((value) => ({ file, value })), ...objectsOf(file, values)];
    documents.push(...distinct(written, ({ value }) => value));
  }
}

function providerPins(lock: UserFile, cwd: string): Pin[] {
  return /^<{7} /m.test(lock.text)
    ? [unreadable(lock, 'It has a merge conflict.')]
    : lockPins(lock, cwd);
}

/** `file` stands for all the files of a Pulumi project that may pin its packages. */
function projectPins(project: string, file: UserFile): Pin[] {
  try {
    const packages = packagesOf(project);
    const pins = packages.flatMap(({ name, version, open }): Pin[] =>
      version
        ? [{ id: name, version, file: file.label, from: { source: `${name}@${version}`, open } }]
        : [],
    );
    const loose = packages.filter(({ version }) => !version).map(({ name }) => name);
    if (loose.length === 0) return pins;
    return [unreadable(file, `Not pinned to one version: ${loose.join(', ')}.`), ...pins];
  } catch (error) {
    return problemsOf(error).map(({ message }) => unreadable(file, message));
  }
}

/** Its text stands for its version, so that it counts only when it has changed. */
function unreadable({ label, text }: UserFile, reason: string): Pin {
  return { id: label, version: text, file: label, from: { reason } };
}

/** Two publishers' `redis` are no versions of each other, so each is named by its address. */
function withDistinctNames(pins: Pin[]): Pin[] {
  const known = pins.filter(({ from }) => 'source' in from);
  const namesakes = groupBy(known, nameOf);
  return pins.map((pin) => {
    const others = namesakes.get(nameOf(pin)) ?? [];
    if (!('source' in pin.from) || others.every(({ id }) => id === pin.id)) return pin;
    const provider = pin.id.replace(/^\w+:(\/\/([^/]*@)?)?/, '').replace(/\W+/g, '-');
    return { ...pin, from: { ...pin.from, provider } };
  });
}
