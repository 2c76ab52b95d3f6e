import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { globSync } from 'tinyglobby';
import { packageDir } from '../../build/compile/program.js';
import { printResult } from '../terminal.ts';
import { packAction, publishedAction } from './action.ts';

export const packedAction = '.github/provdoc.tgz';

/** A local action must lie in the workspace. A hidden folder is not read as part of the checkout. */
const unpackedAction = './.provdoc-action';

export async function pagesWorkflow(config: string, chosenAction?: string): Promise<string> {
  const steps = toolSteps(config.replace(/^\s*#.*/gm, ''));
  const action = chosenAction ?? (await publishedAction());
  if (action) printResult(`The workflow runs the action ${action}.`);
  else {
    await packAction(packedAction);
    steps.push({ run: `mkdir ${unpackedAction} && tar -xzf ${packedAction} -C ${unpackedAction}` });
    printResult(`Wrote ${packedAction}, a copy of provdoc for the workflow. Commit it too.`);
  }
  const setUp = steps.map((step) => dump([step], { lineWidth: -1 }).replace(/^(?=.)/gm, '      '));
  return readFileSync(join(packageDir, 'src/cli/templates/pages.yml'), 'utf8')
    .replace(/^ *# TOOLS\r?\n/m, setUp.join(''))
    .replace('OWNER/REPO@COMMIT', action ?? unpackedAction);
}

function toolSteps(config: string): object[] {
  const builds = /\bschema"?: *["']?build\b/.test(config);
  const runsProviders = builds || /\bterraform:\w|\.terraform\.lock\.hcl/.test(config);
  const hasChart = globSync('**/Chart.yaml', { ignore: '**/node_modules' }).length > 0;
  return [
    builds && { uses: 'actions/setup-go@v5', with: { 'go-version-file': 'go.mod' } },
    // The wrapper would add its own lines to the schema that tofu prints.
    runsProviders && { uses: 'opentofu/setup-opentofu@v1', with: { tofu_wrapper: false } },
    hasChart && { uses: 'azure/setup-helm@v4' },
  ].filter((step) => step !== false);
}
