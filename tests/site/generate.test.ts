import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { filesIn } from '../support/site-index.ts';

it('generates MDX that a person can read', async () => {
  const workspace = new Workspace();
  onTestFinished(() => {
    workspace.remove();
  });
  expect(await workspace.run('generate', sampleDir, '--out', 'mdx')).toMatchObject({ status: 0 });
  const folder = path.join(workspace.dir, 'mdx/lockbox/1.2.0');
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8');

  const vault = read('resources/Vault.mdx');
  expect(vault).toMatch(/^---\ntitle: Vault\n/);
  expect(vault).toContain('---\n\n<Description />\n\n## Examples\n\n<Examples />');
  expect(vault).toContain('<Import />\n\n<Afterword />\n\n<History />');
  expect(vault).toContain('<Properties of="inputs" />');
  expect(vault.match(/(?<=^## ).*/gm)).toEqual([
    'Examples',
    'Inputs',
    'Outputs',
    'Methods',
    'Look up an existing resource',
    'List filters',
  ]);
  for (const file of filesIn(folder, '.mdx')) {
    expect(read(file), file).not.toMatch(/\{\{%|pulumi-lang-|PulumiCodeChooser|^(import|export) /m);
  }
});
