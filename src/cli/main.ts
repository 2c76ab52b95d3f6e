import { CommanderError } from 'commander';
import { refusalOf } from '../input/sources/refusals.ts';
import { createProgram } from './program.ts';
import { exitStatus, formatProblem, printProblems } from './terminal.ts';

// A reader such as `head` may close the pipe early, which is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// Node ignores this signal, so that a write past a size limit is an error. signal-exit would not.
process.on('SIGXFSZ', () => undefined);

// Node's own status for this is 1, which a script would take for a finding.
process.on('uncaughtException', (error) => {
  const refusal = refusalOf(error);
  if (refusal) process.stderr.write(formatProblem('error', refusal));
  else console.error('error: provdoc failed, through a fault of its own.\n', error);
  process.exit(refusal ? exitStatus.badInput : exitStatus.ownFault);
});

export async function main(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? exitStatus.done : exitStatus.badInput;
    } else {
      printProblems(error);
      process.exitCode = exitStatus.badInput;
    }
  }
}
