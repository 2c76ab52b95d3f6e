import { gitEnv, runTool, ToolError } from '../../input/sources/tool.ts';

/** Empty where git has no answer, as outside a repository. */
export async function askGit(args: string[], cwd = process.cwd()): Promise<string> {
  try {
    return await runTool('git', args, { label: cwd, cwd, env: gitEnv });
  } catch (error) {
    if (error instanceof ToolError) return '';
    throw error;
  }
}

/** `OWNER/REPO`, if a clone's origin is on GitHub. */
export async function gitHubOrigin(cwd?: string): Promise<string | undefined> {
  const url = await askGit(['config', 'remote.origin.url'], cwd);
  return /[/@]github\.com[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
}
