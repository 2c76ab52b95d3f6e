import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Cache } from '../../../src/build/cache/index.ts';
import { unlessWritten } from '../../../src/build/publish/earlier-run.ts';
import { SharedFolder } from '../../../src/build/publish/shared-folder.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { Workspace } from '../../support/provdoc.ts';

const files: [string, string | Buffer][] = [
  ['p/a.md', '# A\n'],
  ['p/b.mdx', '---\ntitle: B\n---\n\nB\n'],
  ['p/.nav.yml', 'nav: []\n'],
  ['p/images/provdoc-0123456789abcdef.png', Buffer.of(0xff, 13, 10)],
];
const same = (text: string) => text;

test.each([
  ['nothing has changed', 'one', same, 1],
  ['line ends have', 'one', (text: string) => text.replaceAll('\n', '\r\n'), 1],
  ['the inputs have', 'other', same, 2],
  ['a page was edited', 'one', (text: string) => `${text}More.`, 2],
  ['a page is gone', 'one', undefined, 2],
])('a second run gives the same files and warnings when %s', (_, inputs, edit, expected) => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const [dir, cache] = [join(workspace.dir, 'docs'), new Cache(join(workspace.dir, 'work'))];
  const warnings: Problem[] = [];
  const reporter = { progress: () => undefined, warn: (it: Problem) => void warnings.push(it) };
  let makings = 0;
  const run = (inputs: string) =>
    unlessWritten(inputs, { dir, cache, reporter }, ({ warn }) => {
      makings++;
      warn({ message: 'A fault.' });
      return files;
    });

  const folder = new SharedFolder(dir);
  folder.apply(folder.compare(run('one')).differences, reporter.warn);
  const page = join(dir, 'p/a.md');
  if (edit) workspace.write('docs/p/a.md', edit(readFileSync(page, 'utf8')));
  else rmSync(page);
  expect([[...run(inputs)], makings, warnings.length]).toEqual([files, expected, 2]);
});
