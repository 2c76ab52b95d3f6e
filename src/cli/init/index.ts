import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ignore from 'ignore';
import { askGit } from '../../input/sources/git/clone.ts';
import { configFileNames } from '../../input/sources/config-names.ts';
import { readText } from '../../input/sources/files.ts';
import { InputError } from '../../model/problem.ts';
import { printResult } from '../terminal.ts';
import { startingConfig } from './config.ts';
import { linesOfGit } from './git.ts';
import { packedAction, pagesWorkflow } from './workflow.ts';

const workflowFile = '.github/workflows/provdoc.yml';

export async function init({ action }: { action?: string }): Promise<void> {
  if (action !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
    const hint = 'Write OWNER/REPO@COMMIT.';
    throw new InputError({ place: '--action', message: 'This names no GitHub Action.', hint });
  }
  const configFile = configFileNames.find(existsSync) ?? 'provdoc.yaml';
  await create(configFile, startingConfig);
  await create(workflowFile, () => pagesWorkflow(readText(configFile), action));
  keepOutOfGit(['.provdoc/', 'dist/']);
  await keepInGit([configFile, workflowFile, packedAction].filter(existsSync));
  if (await askGit('.', 'rev-parse', '--show-prefix'))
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
  const missing = ignore().add(ignoreRules()).filter(folders);
  if (missing.length === 0) return;
  addIgnoreRules(missing.map((folder) => `/${folder}`));
  printResult(`Added ${missing.join(' and ')} to .gitignore.`);
}

/** A rule such as `/*.yaml` or `*.tgz` would keep them out of the commit without a word. */
async function keepInGit(files: string[]): Promise<void> {
  const ignored = () =>
    linesOfGit('ls-files', '--others', '--ignored', '--exclude-standard', '--', ...files);
  const exceptions = (await ignored())
    .map((file) => `!/${file}`)
    .filter((rule) => !ignoreRules().split(/\r?\n/).includes(rule));
  if (exceptions.length > 0) {
    addIgnoreRules(exceptions);
    printResult(`Added ${exceptions.join(' and ')} to .gitignore, so that git takes them in.`);
  }
  // No exception reaches into an ignored folder.
  const left = await ignored();
  if (left.length > 0)
    printResult(`Git ignores what the workflow needs. Run: git add --force ${left.join(' ')}`);
}

function ignoreRules(): string {
  return existsSync('.gitignore') ? readText('.gitignore') : '';
}

function addIgnoreRules(rules: string[]): void {
  const lineEnd = /[^\n]$/.test(ignoreRules()) ? '\n' : '';
  appendFileSync('.gitignore', `${lineEnd}${rules.join('\n')}\n`);
}
