import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { filesBelow } from '../../../src/build/folders.ts';
import { packageDir } from '../../../src/build/compile/program.js';
import { groupBy } from '../../../src/model/maps.ts';

/** In these, each subfolder and each file at the top is a part of its own. */
const divided = ['input', 'build', 'writers', 'tools'];

interface Import {
  file: string;
  target: string;
  isOfTypes: boolean;
}

function importsIn(files: Record<string, string>): Import[] {
  return Object.entries(files).flatMap(([file, text]) =>
    [...text.matchAll(/(import type [^']*)?(?:from |import[ (])'(\.[^']+)'/g)].map(
      ([, types, path = '']) => ({
        file,
        target: posix.join(file, '..', path),
        isOfTypes: !!types,
      }),
    ),
  );
}

function onCircles(imports: Import[], partsOf: (it: Import) => string[]): string[] {
  const steps = imports.flatMap((it) => {
    const [from = '', to = ''] = partsOf(it);
    return from === to ? [] : { from, to, label: `${it.file} → ${it.target}` };
  });
  const leaving = groupBy(steps, ({ from }) => from);
  return steps.flatMap(({ from, to, label }) => {
    const reached = new Set([to]);
    for (const part of reached) for (const next of leaving.get(part) ?? []) reached.add(next.to);
    return reached.has(from) ? label : [];
  });
}

/** The imports between parts that lie on a circle. Those of types count too. */
function circlesIn(files: Record<string, string>): string[] {
  return onCircles(importsIn(files), ({ file, target }) => {
    const [folder = ''] = file.split('/');
    const depth = divided.includes(folder) && target.startsWith(`${folder}/`) ? 2 : 1;
    return [file, target].map((path) => path.split('/', depth).join('/'));
  });
}

/** The same between files, but for what is recursive: the model's types, and blocks within blocks. */
function fileCirclesIn(files: Record<string, string>): string[] {
  const isRecursive = ({ file, target, isOfTypes }: Import) =>
    (isOfTypes && file.startsWith('model/')) || target === 'site/components/Blocks.astro';
  const imports = importsIn(files).filter((it) => !isRecursive(it));
  return onCircles(imports, ({ file, target }) => [file, target]);
}

test.each([
  [
    2,
    {
      'diff/a.ts': `import '../routes/a.ts'`,
      'routes/b.ts': `import type { A } from '../diff/b.ts'`,
    },
  ],
  [
    3,
    {
      'a/a.ts': `import '../b/a.ts'`,
      'b/a.ts': `import('../c/a.ts')`,
      'c/a.ts': `export * from '../a/b.ts'`,
    },
  ],
  [2, { 'build/x/a.ts': `import '../y/a.ts'`, 'build/y/b.ts': `import '../x/b.ts'` }],
  [0, { 'build/a.ts': `import './x/a.ts'`, 'build/x/a.ts': `import '../b.ts'` }],
])('finds %i imports on circles in %j', (count, files) => {
  expect(circlesIn(files)).toHaveLength(count);
});

test.each([
  [2, 'diff', 'import type'],
  [2, 'model', 'import'],
  [0, 'model', 'import type'],
])('finds %i imports on a circle of files in %s that is closed by %s', (count, folder, keyword) => {
  const files = {
    [`${folder}/a.ts`]: `import { b } from './b.ts'`,
    [`${folder}/b.ts`]: `${keyword} { A } from './a.ts'`,
  };
  expect(fileCirclesIn(files)).toHaveLength(count);
});

test('the folders and files of src form no circle', () => {
  const dir = join(packageDir, 'src');
  const files = filesBelow(dir).map((file) => [file, readFileSync(join(dir, file), 'utf8')]);
  expect(circlesIn(Object.fromEntries(files))).toEqual([]);
  expect(fileCirclesIn(Object.fromEntries(files))).toEqual([]);
});
