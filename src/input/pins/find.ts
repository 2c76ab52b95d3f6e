import { basename, join, posix } from 'node:path';
import { distinct, groupBy } from '../../model/maps.ts';
import { withLf } from '../../model/text.ts';
import { lockFileName } from '../readers/terraform/lock-file.ts';
import { readText } from '../sources/files.ts';
import { packagesOf } from '../sources/pins/index.ts';
import { projectFileIn } from '../sources/pulumi-project.ts';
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

const terraformFile = /\.(tf|tofu)(\.json)?$/;
const yamlFile = /\.ya?ml(\.gotmpl)?$/;
const projectFile =
  /^(Pulumi\.ya?ml|package\.json|requirements\.txt|pyproject\.toml|Pipfile|go\.mod|pom\.xml|build\.gradle.*|.*\.\w\wproj)$/;
const mayPin =
  /toolkit\.fluxcd\.io\/|argoproj\.io\/|^(helmCharts|releases|repositories|dependencies):|\bmodule\b"?[\s:]+["{]|helm_release/m;

/** All that `pins:SOURCE` pins. Nothing is fetched or run. */
export async function findPins(request: SourceRequest, context: SourceContext): Promise<Pin[]> {
  const root = await treeOf(request, context);
  const pins: Pin[] = [];
  const documents: Written[] = [];
  const blocks: Declaration[] = [];
  // Its text stands for its version, so that it counts only when it has changed.
  const unreadable = ({ label, text }: UserFile, reason: string) =>
    pins.push({ id: label, version: text, file: label, from: { reason } });

  function visit(tree: Tree, folder: string): void {
    const read = (name: string): UserFile => ({
      label: posix.join(folder, name),
      text: withLf(readText(join(tree.path, name))),
    });
    const files = tree.files.filter((it) => terraformFile.test(it) || yamlFile.test(it)).map(read);
    const finds: Finds = {
      mention: () => undefined,
      note: () => undefined,
      unreadable: (file, { message }) => mayPin.test(file.text) && unreadable(file, message),
      unread: ({ file, message }) =>
        files.filter(({ label }) => label === file).forEach((it) => unreadable(it, message)),
    };
    blocks.push(
      ...readFolder(
        files.filter(({ label }) => terraformFile.test(label)),
        finds,
      ),
    );
    for (const file of files) {
      if (!yamlFile.test(file.label) || !mayPin.test(file.text)) continue;
      const values = documentsOf(file, finds);
      const written = [...values.map((value) => ({ file, value })), ...objectsOf(file, values)];
      documents.push(...distinct(written, ({ value }) => value));
    }
    if (tree.hasFile(lockFileName)) {
      const lock = read(lockFileName);
      if (/^<{7} /m.test(lock.text)) unreadable(lock, 'It has a merge conflict.');
      else pins.push(...lockPins(lock, request.relativeTo));
    }
    const project = projectFileIn(tree.path);
    if (project) {
      const file = {
        label: posix.join(folder, basename(project)),
        text: tree.files
          .filter((it) => projectFile.test(it))
          .map((it) => read(it).text)
          .join('\n'),
      };
      try {
        const packages = packagesOf(project);
        const loose = packages.filter(({ version }) => !version).map(({ name }) => name);
        if (loose.length > 0) unreadable(file, `Not pinned to one version: ${loose.join(', ')}.`);
        for (const { name, version, open } of packages) {
          const from = { source: `${name}@${version}`, open };
          if (version) pins.push({ id: name, version, file: file.label, from });
        }
      } catch (error) {
        for (const { message } of problemsOf(error)) unreadable(file, message);
      }
    }
    for (const [name, inner] of tree.folders) visit(inner, posix.join(folder, name));
  }

  visit(root, '');
  return withDistinctNames([...pins, ...blocks.flatMap(blockPins), ...chartPins(documents)]);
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
