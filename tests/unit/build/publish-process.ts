// A build in a process of its own, which can kill itself before its nth rename.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { publishFolder } from '../../../src/build/publish/index.ts';

const [workDir = '', text = '', rounds, fatalRename] = process.argv.slice(2);

const { renameSync } = fs;
let renames = 0;
fs.renameSync = (from, to) => {
  if (++renames === Number(fatalRename)) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
syncBuiltinESMExports();

for (let round = 0; round < Number(rounds); round++) {
  await publishFolder(
    { outDir: 'out', inputPaths: [], workDir, marker: {}, warn: console.warn },
    async (dir) => {
      for (const name of ['a.html', 'b.html'])
        await fs.promises.writeFile(path.join(dir, name), text);
      return true;
    },
  );
}
