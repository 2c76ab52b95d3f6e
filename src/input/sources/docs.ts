import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { InputError } from '../../model/problem.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { isMarkdown, isPicture } from '../file-names.ts';
import { unwrap } from './archive/index.ts';
import { displayPath } from './files.ts';
import { openFolder } from './folder.ts';
import { withGitSelection } from './index.ts';
import { isLocal, pathOf } from './local.ts';
import { docsFilesOf } from './repository/companions.ts';
import { isSymbolFolder, registryDocsOf } from './repository/docs.ts';
import { filesAt, type Labeller, manualAt } from './source-files.ts';
import type { SourceContext, SourceRequest } from './source.ts';
import type { Tree } from './tree/index.ts';
import { fetchUrl, isUrl } from './url.ts';
import { isManualFile, type Manual } from './repository/manual.ts';

/** Docs that the user names, as companions at `docs/`. */
export interface NamedDocs {
  label: string;
  files: SourceFile[];
  manual: Manual<SourceFile>;
}

/** The source is the folder of the pages, or a repository that has one. */
export async function openDocs(request: SourceRequest, context: SourceContext): Promise<NamedDocs> {
  const { tree, labelOf } = await locate(withGitSelection(request), {
    ...context,
    isCandidateFile: (path) => isManualFile(path) || isPicture(path),
  });
  const root = tree.path;
  const folder = registryDocsOf(tree) ?? (tree.hasFolder('docs') ? 'docs' : '');
  const files = filesAt(root, docsFilesOf(tree, folder), labelOf).map((file) => ({
    ...file,
    path: posix.join('docs', file.path.slice(folder.length)),
  }));
  if (files.some(({ path }) => isMarkdown(path)))
    return { label: labelOf(root), files, manual: manualAt(tree, labelOf, '') };
  throw new InputError({
    file: labelOf(root),
    message: 'These docs hold no Markdown page.',
    hint: "Name a provider's repository, or the folder that holds its index page.",
  });
}

/** A release's companions, with these pages in place of its own. */
export function withDocs(companions: SourceFile[], { files }: NamedDocs): SourceFile[] {
  const paths = new Set(files.map(({ path }) => path));
  return [...companions.filter(({ path }) => !isMarkdown(path) && !paths.has(path)), ...files];
}

async function locate(
  request: SourceRequest,
  context: SourceContext,
): Promise<{ tree: Tree; labelOf: Labeller }> {
  if (request.git) {
    const { checkOutNewest } = await import('./git/index.ts');
    return checkOutNewest(request, request.git, context);
  }
  if (isUrl(request)) {
    const { location, label } = await fetchUrl(request, context);
    return unwrap(location, label, context, { isWrapper });
  }
  const hint = 'Name a folder, an archive, the URL of an archive, or git:URL#TAG.';
  if (!isLocal(request)) {
    const message = 'Docs cannot be read from this kind of source.';
    throw new InputError({ ...request.origin, message, hint });
  }
  const path = pathOf(request);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new InputError({ file: displayPath(path), message: 'No such docs folder.', hint });
  if (stats.isDirectory()) return { tree: openFolder(path, context).tree, labelOf: displayPath };
  return unwrap(path, displayPath(path), context, { isWrapper });
}

function isWrapper(name: string): boolean {
  return !isSymbolFolder(name);
}
