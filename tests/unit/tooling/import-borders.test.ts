import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

const root = path.join(import.meta.dirname, '../../..');
const eslint = new ESLint({
  cwd: root,
  // The files linted here exist in no TypeScript project.
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === 'provdoc/borders',
});

async function complaints(file: string, code: string): Promise<string[]> {
  const results = await eslint.lintText(code, { filePath: path.join(root, 'src', file) });
  return results.flatMap(({ messages }) => messages.map(({ message }) => message));
}

test.each([
  ['model/a.ts', `import '../prose/a.ts';`, 'src/model may import only from: model.'],
  [
    'input/x/a.ts',
    `import '../../routes/a.ts';`,
    'only from: input, model, ecosystems, values, prose.',
  ],
  ['routes/a.ts', `export * from '../document/a.ts';`, 'src/routes may import only'],
  ['document/a.ts', `import type { A } from '../writers/a.ts';`, 'src/document may import only'],
  ['writers/a.ts', `type A = import('../input/a.ts').A;`, 'src/writers may import only'],
  ['site/a.astro', `---\nimport '../build/a.ts';\n---\n`, 'src/site may import only'],
  ['build/a.ts', `await import('../tools/a.ts');`, 'src/build may import only'],
  ['tools/a.ts', `import '../build/a.ts';`, 'src/tools may import only'],
  ['prose/a.ts', `import 'node:fs';`, 'no Node module'],
  ['document/a.ts', `import 'node:fs';`, 'no Node module'],
  ['site/browser/a.ts', `import 'path';`, 'no Node module'],
])('%s may not %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['input/sources/a.ts', `import '../readers/index.ts'; import 'node:fs';`],
  ['languages/go/a.ts', `import '../../examples/a.ts'; import '../../model/types.ts';`],
  ['input/x/y/a.ts', `import '../build/a.ts';`],
  ['build/a.ts', `import '../input/a.ts';`],
])('%s may %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});

test('every folder but cli has a border', async () => {
  const open = [];
  for (const entry of readdirSync(path.join(root, 'src'), { withFileTypes: true })) {
    if (!entry.isDirectory() || entry.name === 'cli') continue;
    const found = await complaints(`${entry.name}/a.ts`, `import '../cli/main.ts';`);
    if (found.length === 0) open.push(entry.name);
  }
  expect(open).toEqual([]);
});
