import { execaSync } from 'execa';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { readInput, readSources } from '../../../src/input/read-sources.ts';
import { gitEnv } from '../../../src/input/sources/tool.ts';
import type { Problem } from '../../../src/model/problem.ts';

/** Commits all of a folder under these tags. */
export function commitAs(cwd: string, tags: string[]): void {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const steps = [['init'], ['add', '.'], ['commit', '-mRelease'], ...tags.map((it) => ['tag', it])];
  for (const step of steps) execaSync('git', [...author, ...step], { cwd, env: gitEnv });
}

/** The releases that a folder's provdoc.yaml gives, and the warnings that are no notes. */
export async function readConfigured(cwd: string) {
  const warnings: string[] = [];
  const warn = ({ message, isNote }: Problem) => void (isNote ?? warnings.push(message));
  const reporter = { warn, progress: () => undefined };
  const { releases, problems } = await readSources(resolveSettings({}, warn, cwd), reporter, (it) =>
    readInput(it, warn),
  );
  const tokens = releases.map(({ model }) => model.symbols.map(({ token }) => token).join(' '));
  return { releases, tokens, problems, warnings };
}
