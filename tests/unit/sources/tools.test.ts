import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { open } from './open.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

// As on Windows, where cmd.exe answers for a missing program, and there is no ENOENT.
vi.mock('execa', () => ({
  execa: (program: string) => ({ failed: true, exitCode: 1, stderr: `${program} ran.` }),
}));

it.each([
  ['npm:box@1.0.0', [], 'npm is needed'],
  ['pypi:box==1.0.0', [], 'pip3 is needed'],
  ['pypi:box==1.0.0', ['pip3'], 'pip3 ran.'],
  ['pypi:box==1.0.0', ['pip', 'pip3'], 'pip ran.'],
])('for %s with %j on the PATH, says "%s"', async (source, programs, message) => {
  const root = project(Object.fromEntries(programs.map((name) => [name, ''])));
  for (const name of programs) chmodSync(join(root, name), 0o755);
  setEnvironment({ PATH: root });
  await expect(open(root, source)).rejects.toThrow(message);
});
