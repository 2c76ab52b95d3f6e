import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { InputError } from '../../model/problem.ts';
import { lockFileName } from '../readers/terraform/lock-file.ts';
import { downloadOnce } from './cache.ts';
import { sourceFile } from './layout.ts';
import type { ReleaseFiles, SourceContext } from './source.ts';
import { runTool, ToolError } from './tool.ts';

export interface ExactProvider {
  /** `[HOST/]NAMESPACE/NAME`, in lower case. */
  address: string;
  version: string;
  /** The lock file that pins it, and the hashes that it has there. */
  lock?: { text: string; hashes: string[] };
}

const providerAddress = /^(?:[a-z\d][a-z\d.-]*(?::\d+)?\/)?[a-z\d][\w-]*\/[a-z\d][a-z\d-]*$/i;
const exactVersion = /^\d+\.\d+\.\d+(?:-[a-z\d.-]+)?(?:\+[a-z\d.-]+)?$/i;

/** Nothing for any other text, which Terraform might take for a range or an expression. */
export function exactProvider(address: string, version: string): ExactProvider | undefined {
  const isValid = providerAddress.test(address) && exactVersion.test(version);
  return isValid ? { address: address.toLowerCase(), version } : undefined;
}

/** Unless its schema is cached, this installs the provider and runs its binary. */
export async function openProvider(
  provider: ExactProvider,
  cwd: string,
  context: SourceContext,
): Promise<ReleaseFiles> {
  const { address, version, lock } = provider;
  const label = `terraform:${address}@${version}`;
  // A schema that was not checked against these hashes must not pass for one that was.
  const key = ['terraform', address, version, ...(lock?.hashes ?? [])];
  const file = await downloadOnce(key, context, (folder) =>
    saveSchema(provider, folder, { label, cwd }),
  );
  return { label, version, files: [sourceFile(file, 'schema.json', label)] };
}

async function saveSchema(
  { address, version, lock }: ExactProvider,
  folder: string,
  { label, cwd }: { label: string; cwd: string },
): Promise<string> {
  const program = await programFor(address, label);
  const required = { wanted: { source: address, version } };
  const configuration = { terraform: { required_providers: required } };
  await writeFile(join(folder, 'main.tf.json'), JSON.stringify(configuration));
  if (lock) await writeFile(join(folder, lockFileName), lock.text);

  // These would lead back to the user's own project, or to a provider that is being debugged.
  const unset = {
    TF_DATA_DIR: undefined,
    TF_WORKSPACE: undefined,
    TF_REATTACH_PROVIDERS: undefined,
  };
  // Nobody would see the answer to Terraform's check for updates.
  const env = { ...unset, CHECKPOINT_DISABLE: '1' };
  // It starts in the project, where a version manager looks for the version to run.
  const run = (...args: string[]) =>
    runTool(program, [`-chdir=${folder}`, ...args], { label, cwd, env, shorten: firstError });
  // The last two undo what TF_CLI_ARGS_init may say about the lock file.
  const options = ['-backend=false', '-input=false', '-no-color', '-upgrade=false', '-lockfile='];
  if (isOverridden(address, await run('init', ...options))) {
    throw new InputError({
      file: label,
      message: `${program} would run a development build in place of this version.`,
      hint: 'Take the provider out of `dev_overrides` in your CLI configuration.',
    });
  }
  const file = join(folder, 'schema.json');
  await writeFile(file, await run('providers', 'schema', '-json'));
  return file;
}

async function programFor(address: string, label: string): Promise<string> {
  const isTerraforms = address.startsWith('registry.terraform.io/');
  for (const program of isTerraforms ? ['terraform', 'tofu'] : ['tofu', 'terraform']) {
    if (await which(program, { nothrow: true })) return program;
  }
  throw new ToolError(label, 'tofu or terraform is needed, and neither is on the PATH.', true);
}

/** `init` lists each override as ` - ADDRESS in FOLDER`, without the default host. */
function isOverridden(address: string, report: string): boolean {
  return [...report.matchAll(/^ - (\S+) in /gm)].some(([, listed]) =>
    `/${address}`.endsWith(`/${listed}`),
  );
}

/** An error is a title and a paragraph, wrapped to the width of a terminal. */
function firstError(report: string): string {
  const [title, detail = ''] = /^Error: (.*)/ms.exec(report)?.[1]?.split(/\n\s*\n/) ?? [];
  return title ? `${title}.\n${detail.replace(/\s+/g, ' ')}` : report;
}
