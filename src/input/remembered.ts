import type { SourceFile } from '../model/source-file.ts';

/**
 * What `read` makes of these files, which a build takes from memory while they stay the same.
 * It must be plain data that depends on their paths and text alone. Later reads share it, so
 * copy whatever goes into a release: overlays change that in place.
 */
export function remembered<Result>(
  purpose: string,
  files: SourceFile[],
  read: () => Result,
): Result {
  const recall = files[0]?.memory?.recall;
  return recall ? recall(purpose, files, read) : read();
}
