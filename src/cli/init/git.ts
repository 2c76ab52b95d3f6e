import { askGit } from '../../input/sources/git/clone.ts';

/** `OWNER/REPO`, if a clone's origin is on GitHub. */
export async function gitHubOrigin(root = '.'): Promise<string | undefined> {
  const url = (await askGit(root, 'config', 'remote.origin.url')) ?? '';
  return /[/@]github\.com[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
}

/** None where git has no answer, as outside a repository. */
export async function linesOfGit(...args: string[]): Promise<string[]> {
  return (await askGit('.', ...args))?.split('\n').filter(Boolean) ?? [];
}
