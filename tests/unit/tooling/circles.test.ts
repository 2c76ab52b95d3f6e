import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { filesBelow, packageDir } from '../../../src/build/package-files.ts';

/** In these, each subfolder and each file at the top is a part of its own. */
const divided = ['input', 'build', 'writers', 'tools'];

/** The imports between parts that lie on a circle. Those of types count too. */
function circlesIn(files: Record<string, string>): string[] {
  const imports = Object.entries(files).flatMap(([file, text]) =>
    [...text.matchAll(/(?:from |import[ (])'(\.[^']+)'/g)].flatMap(([, specifier = '']) => {
      const target = posix.join(file, '..', specifier);
      const [folder = ''] = file.split('/');
      const depth = divided.includes(folder) && target.startsWith(`${folder}/`) ? 2 : 1;
      const [from, to] = [file, target].map((path) => path.split('/', depth).join('/'));
      return from === to ? [] : { from, to, label: `${file} → ${target}` };
    }),
  );
  return imports.flatMap(({ from, to, label }) => {
    const reached = new Set([to]);
    for (const part of reached) {
      for (const next of imports) if (next.from === part) reached.add(next.to);
    }
    return reached.has(from) ? label : [];
  });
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

test('the folders of src form no circle', () => {
  const dir = join(packageDir, 'src');
  const files = filesBelow(dir).map((file) => [file, readFileSync(join(dir, file), 'utf8')]);
  expect(circlesIn(Object.fromEntries(files))).toEqual([]);
});
