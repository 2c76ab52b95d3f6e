import { InputError } from '../diagnostics/problem.ts';
import { localSource } from './local.ts';
import type { ReleaseFiles, SourceContext, SourceKind, SourceRequest } from './source.ts';

const sourceKinds: SourceKind[] = [localSource];

function kindOf({ source }: SourceRequest): SourceKind | undefined {
  return sourceKinds.find((kind) => kind.matches(source));
}

/** The files of each release that a source holds. */
export async function openSource(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const kind = kindOf(request);
  if (kind) return kind.open(request, context);
  // Only the scheme is quoted, since the rest may hold credentials.
  const [scheme] = request.source.split(':');
  throw new InputError({
    ...request.origin,
    message: `Sources that start with "${scheme}:" are not supported.`,
    hint: 'Download the schema, and name its file or folder.',
  });
}

export function localPathOf(request: SourceRequest): string | undefined {
  return kindOf(request)?.localPath(request);
}
