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
  ['model/a.ts', `import '../diagnostics/problem.ts';`, 'src/model may import only from: model.'],
  ['readers/x/a.ts', `import '../../prose/a.ts';`, 'only from: readers, model, diagnostics.'],
  ['sources/a.ts', `import '../readers/pulumi/a.ts';`, 'readers/index.ts'],
  ['routes/a.ts', `export * from '../build/a.ts';`, 'src/routes may import only'],
  ['mdx/a.ts', `await import('../cli/main.ts');`, 'src/mdx may import only'],
  ['views/a.ts', `type A = import('../sources/a.ts').A;`, 'src/views may import only'],
  ['pages/a.astro', `---\nimport '../readers/index.ts';\n---\n`, 'src/pages may import only'],
  ['prose/a.ts', `import 'node:fs';`, 'no Node module'],
  ['browser/a.ts', `import 'path';`, 'no Node module'],
])('%s may not %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['sources/a.ts', `import '../readers/index.ts'; import 'node:fs';`],
  ['languages/go/a.ts', `import '../../examples/a.ts'; import '../../model/types.ts';`],
  ['readers/x/y/a.ts', `import '../build/a.ts';`],
  ['build/a.ts', `import '../sources/a.ts';`],
])('%s may %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});

test('every folder but build and cli has a border', async () => {
  const open = [];
  for (const entry of readdirSync(path.join(root, 'src'), { withFileTypes: true })) {
    if (!entry.isDirectory() || ['build', 'cli'].includes(entry.name)) continue;
    const found = await complaints(`${entry.name}/a.ts`, `import '../cli/main.ts';`);
    if (found.length === 0) open.push(entry.name);
  }
  expect(open).toEqual([]);
});
