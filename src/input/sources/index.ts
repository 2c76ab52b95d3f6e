import { InputError } from '../../model/problem.ts';
import { localSource } from './local.ts';
import { npmSource } from './npm.ts';
import { pypiSource } from './pypi.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';
import { urlSource } from './url.ts';

const sourceKinds: SourceKind[] = [localSource, urlSource, npmSource, pypiSource];

function kindOf(request: SourceRequest): SourceKind | undefined {
  return sourceKinds.find((kind) => kind.matches(request));
}

/** The files of each release that a source holds. */
export async function openSource(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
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
    hint: 'Name a path, an http(s) URL, or an npm: or pypi: package. A git repository goes in provdoc.yaml.',
  });
}

export function localPathOf(request: SourceRequest): string | undefined {
  return request.git ? undefined : kindOf(request)?.localPath?.(request);
}
