import { InputError } from '../../model/problem.ts';
import { withGitSelection } from './git-source.ts';
import { localSource } from './local.ts';
import { npmSource } from './npm.ts';
import { pulumiProjectSource } from './pulumi-project.ts';
import { pypiSource } from './pypi.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';
import { terraformLockSource } from './terraform-lock.ts';
import { terraformSource } from './terraform-provider.ts';
import { urlSource } from './url.ts';

/** The first that matches opens a source. */
const sourceKinds: SourceKind[] = [
  terraformLockSource,
  pulumiProjectSource,
  localSource,
  urlSource,
  npmSource,
  pypiSource,
  terraformSource,
];

function kindOf(request: SourceRequest): SourceKind | undefined {
  return sourceKinds.find((kind) => kind.matches(request));
}

/** The files of each release that a source holds. */
export async function openSource(
  written: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const request = withGitSelection(written);
  if (request.git) {
    // It brings a tar writer and a pattern engine, which other sources do without.
    const { openRepository } = await import('./git.ts');
    return openRepository(request, request.git, context);
  }
  const kind = kindOf(request);
  if (kind) return kind.open(request, context);
  // Only the scheme is quoted, since the rest may hold credentials.
  const [scheme] = request.source.split(':');
  throw new InputError({
    ...request.origin,
    message: `Sources that start with "${scheme}:" are not supported.`,
    hint: 'Name a path, an http(s) URL, an npm: or pypi: package, or a terraform: provider. Write a git repository as git:URL#TAG.',
  });
}

export function localPathOf(request: SourceRequest): string | undefined {
  return withGitSelection(request).git ? undefined : kindOf(request)?.localPath?.(request);
}

/** As in `npm:@pulumi/random@4.18.4` and `pypi:pulumi-random==4.18.4`. */
const exactPackage = /^(?:npm|pypi|terraform):.+(?:@|==)v?\d+\.\d+\.\d+[\w.+-]*$/i;

/** Whether a source holds the same for as long as nothing at its `localPathOf` changes. */
export function isPinned(request: SourceRequest): boolean {
  const { git, source } = withGitSelection(request);
  if (git) return !/[*?]/.test(git.tags);
  // A project's versions may come from a lock file above it, or be ranges.
  if (kindOf(request) === pulumiProjectSource) return false;
  return localPathOf(request) !== undefined || exactPackage.test(source);
}
