import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { newScratchFolder } from '../sources/cache.ts';
import { isFolder } from '../sources/files.ts';
import { withGitSelection } from '../sources/index.ts';
import { isLocal, pathOf } from '../sources/local.ts';
import type { SourceContext, SourceRequest } from '../sources/source.ts';
import { Tree } from '../sources/tree/index.ts';

/** The files that `pins:SOURCE` names. */
export async function treeOf(written: SourceRequest, context: SourceContext): Promise<Tree> {
  const request = withGitSelection({ ...written, source: written.source.slice('pins:'.length) });

  if (request.git) {
    const [{ fetchRevision }, { extract }] = await Promise.all([
      import('../sources/git/index.ts'),
      import('tar'),
    ]);
    const cwd = await newScratchFolder(context);
    await extract({ file: await fetchRevision(request, request.git, context), cwd });
    // The search for a project's lock file must not go on into the checkout around the cache.
    await mkdir(join(cwd, '.git'));
    const path = join(cwd, request.git.path);
    if (isFolder(path)) return Tree.unpacked(path);
  } else if (isLocal(request) && isFolder(pathOf(request))) {
    return Tree.named(pathOf(request), { isWanted: () => false, warn: context.warn }, () => true);
  }
  throw new InputError({
    ...request.origin,
    message: 'What follows pins: is no folder.',
    hint: 'Name a folder, as in pins:., or a revision, as in pins:git:.#main.',
  });
}
