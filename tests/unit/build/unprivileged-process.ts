// Publishes as an ordinary user, and prints how that went.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { publishFolder } from '../../../src/build/publish/index.ts';
import { describeProblem, type Problem } from '../../../src/model/problem.ts';

const [workDir = '', text = '', user] = process.argv.slice(2);

// Only now that all code is loaded, as Node and the project may lie where only root can read.
if (process.getuid?.() === 0) {
  process.setgroups?.([]);
  process.setgid?.(Number(user));
  process.setuid?.(Number(user));
}

const warn = (problem: Problem) => console.log(`warning: ${describeProblem(problem)}`);
await publishFolder({ outDir: 'out', inputPaths: [], workDir, marker: {}, warn }, (dir) => {
  writeFileSync(path.join(dir, 'a.html'), text);
  return Promise.resolve(true);
}).catch((error: unknown) => console.log(String(error)));
