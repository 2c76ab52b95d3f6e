import path from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

const root = path.join(import.meta.dirname, '../../..');
const eslint = new ESLint({
  cwd: root,
  // The file linted here exists in no TypeScript project.
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-syntax',
});

test.each([
  [`ecosystem === 'pulumi';`, 1],
  [`view.release.ecosystem !== 'pulumi';`, 1],
  [`'pulumi' === release.ecosystem;`, 1],
  [`switch (release.ecosystem) {}`, 1],
  [`before.ecosystem === after.ecosystem;`, 0],
])('the linter complains of %s %i times', async (code, count) => {
  const [result] = await eslint.lintText(code, { filePath: path.join(root, 'src/diff/a.ts') });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(count).fill('no-restricted-syntax'),
  );
});
