// The release that one tag holds.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lazy } from '../../../model/maps.ts';
import { isVersion } from '../../../model/version.ts';
import { labelsBelow, unpack } from '../archive/index.ts';
import { isNotesFile, notesOf, notesPattern } from '../release-notes.ts';
import { scanFolder } from '../folder.ts';
import { fetchPath, type Remote, type Tag, type Wanted } from './remote.ts';
import { chartNamed, oneRelease } from '../layout.ts';
import { sampleFolders, sdkManifests } from '../repository/companions.ts';
import { terraformDocsOf } from '../repository/docs.ts';
import { companionsBeside } from '../repository/index.ts';
import { filesAt, type Labeller, sourceFile } from '../source-files.ts';
import type { ReleaseFiles, SourceContext } from '../source.ts';
import { seriesOfTag, versionOfTag } from './tags.ts';
import { Tree } from '../tree/index.ts';

export async function checkOut(
  remote: Remote,
  tag: Tag,
  wanted: Wanted,
  context: SourceContext,
): Promise<{ root: string; labelOf: Labeller }> {
  const label = `${remote.label}@${tag.name}`;
  const archive = await fetchPath(remote, tag, wanted, context);
  const isCandidateFile = (file: string) =>
    file === wanted.path ||
    isNotesFile(file) ||
    isNotesFile(basename(file)) ||
    context.isCandidateFile(file);
  const { root } = await unpack(archive, label, { ...context, isCandidateFile });
  return { root, labelOf: labelsBelow(root, label) };
}

/** Most of a repository is code that no reader wants. A `main.go` marks a project. */
const withoutCode = ['!*.go', 'main.go', '!/vendor/**'];

export async function openTag(remote: Remote, tag: Tag, path: string, context: SourceContext) {
  const extras = path === '' ? withoutCode : [...companionPatternsFor(path), notesPattern];
  const files = await checkOut(remote, tag, { path, extras }, context);
  const release = releaseIn(files, remote, tag, path, context);
  const notes = lazy(() => {
    // The changelog at the root is not that of a series such as `sdk/v…`.
    const inRepository = isVersion(tag.name) ? '' : path;
    const folder = join(files.root, inRepository);
    return statSync(folder).isDirectory()
      ? notesOf(Tree.unpacked(folder), inRepository)
      : undefined;
  });
  return release && { tag, release: { ...release, tagRoot: files.root }, notes };
}

function releaseIn(
  { root, labelOf }: { root: string; labelOf: Labeller },
  remote: Remote,
  tag: Tag,
  path: string,
  context: SourceContext,
): ReleaseFiles | undefined {
  const location = join(root, path);
  const version = versionOfTag(tag.name);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) {
    const message = `This tag has no schema at "${path}", and is left out.`;
    context.warn({ file: labelOf(root), message });
    return undefined;
  }
  const tree = Tree.unpacked(root);
  // The root of the repository is what has `docs/`.
  if (path === '' || path === terraformDocsOf(tree)) {
    const name = basename(remote.label.replace(/[/\\]\.git$/, '').replaceAll(':', '/'));
    const whole = { ...scanFolder(tree, context), name };
    const part = basename(seriesOfTag(tag.name).slice(0, -1));
    return { ...oneRelease(chartNamed(part, whole) ?? whole, labelOf), version };
  }
  const release = stats.isDirectory()
    ? oneRelease(scanFolder(Tree.unpacked(location), context), labelOf)
    : {
        label: labelOf(location),
        files: [sourceFile(location, basename(path), labelOf(location))],
      };
  if (companionPatternsFor(path).length === 0) return { ...release, version };
  const paths = stats.isDirectory() ? tree.filesIn(path) : [path];
  return { ...release, companions: filesAt(root, companionsBeside(tree, paths), labelOf), version };
}

/** Any other path may be one of several providers, whose docs are not those at the root. */
function companionPatternsFor(path: string): string[] {
  if (/^config\/crds?(\/|$)/.test(path)) return sampleFolders.map((folder) => `/${folder}/`);
  const isUsual = /^(provider\/cmd\/pulumi-resource-|(provider\/)?schema\.\w+$)/.test(path);
  return isUsual ? ['/docs/', '/website/docs/', '/assets/*logo*', '/*logo*', ...sdkManifests] : [];
}
