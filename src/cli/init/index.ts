import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ignore from 'ignore';
import { configFileNames } from '../../input/config/settings.ts';
import { readText } from '../../input/sources/files.ts';
import { InputError } from '../../model/problem.ts';
import { printResult } from '../terminal.ts';
import { startingConfig } from './config.ts';
import { askGit } from './git.ts';
import { pagesWorkflow } from './workflow.ts';

export async function init({ action }: { action?: string }): Promise<void> {
  if (action !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
    const hint = 'Write OWNER/REPO@COMMIT.';
    throw new InputError({ place: '--action', message: 'This names no GitHub Action.', hint });
  }
  const configFile = configFileNames.find(existsSync) ?? 'provdoc.yaml';
  await create(configFile, startingConfig);
  await create('.github/workflows/provdoc.yml', () => pagesWorkflow(readText(configFile), action));
  keepOutOfGit(['.provdoc/', 'dist/']);
  if (await askGit(['rev-parse', '--show-prefix']))
    printResult('GitHub runs only the workflows at the root of a repository. Run init there.');
  // Without --no-install, npx would fetch a stranger's package of this name.
  const command = existsSync('node_modules/provdoc') ? 'npx --no-install provdoc' : 'provdoc';
  printResult(
    'To publish, set Pages > Source to "GitHub Actions" in the settings on GitHub, commit and push.',
    `To see the site first, run: ${command} dev`,
  );
}

async function create(file: string, content: () => Promise<string>): Promise<void> {
  if (existsSync(file)) {
    printResult(`Kept ${file}, which is already there.`);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await content(), { flag: 'wx' });
  printResult(`Wrote ${file}.`);
}

function keepOutOfGit(folders: string[]): void {
  const rules = existsSync('.gitignore') ? readText('.gitignore') : '';
  const missing = ignore().add(rules).filter(folders);
  if (missing.length === 0) return;
  const lineEnd = /[^\n]$/.test(rules) ? '\n' : '';
  appendFileSync('.gitignore', lineEnd + missing.map((folder) => `/${folder}\n`).join(''));
  printResult(`Added ${missing.join(' and ')} to .gitignore.`);
}
