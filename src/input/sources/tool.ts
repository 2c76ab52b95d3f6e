import which from 'which';
import { InputError } from '../../model/problem.ts';
import { withoutCredentials } from './credentials.ts';

/** A program that ran and failed, or that is not installed. */
export class ToolError extends InputError {
  readonly reason: string;
  readonly isMissing: boolean;

  constructor(label: string, reason: string, isMissing = false) {
    super({ file: label, message: `The download failed: ${reason}` });
    this.reason = reason;
    this.isMissing = isMissing;
  }
}

export const gitEnv = {
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
  GIT_LITERAL_PATHSPECS: '1',
  // In a git hook these point at the user's own repository, which must be left alone.
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
};

export interface ToolOptions {
  /** How messages name the source. */
  label: string;
  cwd: string;
  env?: Record<string, string | undefined>;
  /** Takes what is beside the point out of the program's error report. */
  shorten?: (report: string) => string;
}

/** Runs the user's own program, such as npm or git, without a shell, and returns what it printed. */
export async function runTool(
  program: string,
  args: string[],
  { label, cwd, env, shorten = (report) => report }: ToolOptions,
): Promise<string> {
  // On Windows a missing program only fails as any other does, so it is looked for first.
  if (!(await which(program, { nothrow: true }))) {
    throw new ToolError(label, `${program} is needed, and is not on the PATH.`, true);
  }
  const { execa } = await import('execa');
  const result = await execa(program, args, { cwd, env, stdin: 'ignore', reject: false });
  if (!result.failed) return result.stdout;
  const ending = result.code ?? result.signal ?? result.exitCode ?? 'an error';
  const complaint = complaintIn(shorten(result.stderr)) || `nothing, and ended with ${ending}.`;
  throw new ToolError(label, `${program} says: ${complaint}`);
}

const linePrefix =
  /^(npm (error|ERR!)( \d{3}| notarget| network)?|ERROR:|WARNING:|fatal:|error:) */;
const longestLine = 300;

/** The first lines of an error report, which name the cause. */
function complaintIn(stderr: string): string {
  const lines = withoutCredentials(stderr)
    .split('\n')
    .map((line) => line.replace(linePrefix, '').trim().slice(0, longestLine))
    .filter((line) => line !== '' && !/^(code|errno|syscall|at|A complete log) /.test(line));
  return lines.slice(0, 2).join(' ');
}
