import { relative, sep } from 'node:path';

/** GitHub looks for an annotation's file from the workspace, whatever folder the step runs in. */
export function pathInWorkspace(file: string): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!workspace) return file;
  const path = relative(workspace, file).replaceAll(sep, '/');
  return path.startsWith('../') ? file : path;
}
