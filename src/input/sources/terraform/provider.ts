import { existsSync } from 'node:fs';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { compareVersions } from '../../../model/version.ts';
import { lockFileName } from '../../readers/terraform/lock-file.ts';
import { gapOf, type Program, titleOf } from '../../readers/terraform/program.ts';
import { cachePath, downloadOnce } from '../cache.ts';
import { withoutCredentials } from '../credentials.ts';
import { sourceFile } from '../source-files.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { firstError, programFor, programIn, terraformEnv as env } from './program.ts';
import { runTool, ToolError } from '../tool.ts';

export interface ExactProvider {
  /** `[HOST/]NAMESPACE/NAME`, in lower case. */
  address: string;
  version: string;
  /** The lock file that pins it, and the hashes that it has there. */
  lock?: { text: string; hashes: string[] };
}

export const providerAddress =
  /^(?:[a-z\d][a-z\d.-]*(?::\d+)?\/)?[a-z\d][\w-]*\/[a-z\d][a-z\d-]*$/i;
const exactVersion = /^\d+\.\d+\.\d+(?:-[a-z\d.-]+)?(?:\+[a-z\d.-]+)?$/i;

/** Nothing for any other text, which Terraform might take for a range or an expression. */
export function exactProvider(address: string, version: string): ExactProvider | undefined {
  const isValid = providerAddress.test(address) && exactVersion.test(version);
  return isValid ? { address: address.toLowerCase(), version } : undefined;
}

/** A provider of the user's Terraform or OpenTofu registry. */
export async function openTerraform(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const [, address = '', version = ''] = /^terraform:([^@]*)@v?(.*)$/i.exec(request.source) ?? [];
  const provider = exactProvider(address, version);
  if (provider) return [await openProvider(provider, request.relativeTo, context)];
  throw new InputError({
    ...request.origin,
    message: `"${withoutCredentials(request.source)}" must name a provider and its exact version.`,
    hint: 'Write terraform:[HOST/]NAMESPACE/NAME@VERSION, as in terraform:hashicorp/random@3.9.0.',
  });
}

interface Schema {
  file: string;
  program: Program;
}

/** Unless this program's schema is cached, this installs the provider and runs its binary. */
export async function openProvider(
  provider: ExactProvider,
  cwd: string,
  context: SourceContext,
  findProgram = programFor,
): Promise<ReleaseFiles> {
  const { address, version, lock } = provider;
  const label = `terraform:${address}@${version}`;
  // A schema that was not checked against these hashes must not pass for one that was.
  const inCache = cachePath(['terraform', address, version, ...(lock?.hashes ?? [])], context);
  const cached = await cachedSchemas(inCache);
  let schema: Schema | undefined;
  try {
    const program = await findProgram(address, { label, cwd });
    schema = { program, file: join(`${inCache}-schemas`, titleOf(program)) };
    await downloadOnce(schema.file, context, (folder) =>
      saveSchema(provider, program.command, folder, { label, cwd }),
    );
  } catch (error) {
    [schema] = cached;
    if (!schema || !(error instanceof ToolError)) throw error;
    const message = `A cached schema is used, which another program may have made: ${error.reason}`;
    context.warn({ file: label, message, ...(error.isMissing && { isNote: true }) });
  }
  const gap = gapOf(schema.program);
  const hint = 'For those, use a new Terraform, and name the host registry.terraform.io.';
  // `--strict` must not fail for all who use OpenTofu, as most providers lose nothing by it.
  const isFullest = reachOf(cached[0] ?? schema) <= reachOf(schema);
  if (gap) {
    context.warn({ file: label, message: gap.message, hint, ...(isFullest && { isNote: true }) });
  }
  return { label, version, gap, files: [sourceFile(schema.file, 'schema.json', label)] };
}

/** Those of the programs that report most come first. */
async function cachedSchemas(inCache: string): Promise<Schema[]> {
  const folder = `${inCache}-schemas`;
  const schemas = (existsSync(folder) ? await readdir(folder) : []).flatMap((name) => {
    const program = programIn(name);
    return program ? { program, file: join(folder, name) } : [];
  });
  // An older cache does not say which program ran.
  if (existsSync(inCache)) schemas.push({ program: {}, file: inCache });
  const versionOf = ({ program }: Schema) => program.version ?? '0.0.0';
  return schemas.sort(
    (a, b) => reachOf(b) - reachOf(a) || compareVersions(versionOf(b), versionOf(a)),
  );
}

/** The higher, the more its program reports. */
function reachOf({ program }: Schema): number {
  return -(gapOf(program)?.parts?.length ?? 0);
}

async function saveSchema(
  { address, version, lock }: ExactProvider,
  program: string,
  folder: string,
  { label, cwd }: { label: string; cwd: string },
): Promise<string> {
  const required = { wanted: { source: address, version } };
  const configuration = { terraform: { required_providers: required } };
  await writeFile(join(folder, 'main.tf.json'), JSON.stringify(configuration));
  if (lock) await writeFile(join(folder, lockFileName), lock.text);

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
  // A hundred binaries would fill the disk.
  await rm(join(folder, '.terraform'), { recursive: true, force: true });
  return file;
}

/** `init` lists each override as ` - ADDRESS in FOLDER`, without the default host. */
function isOverridden(address: string, report: string): boolean {
  return [...report.matchAll(/^ - (\S+) in /gm)].some(([, listed]) =>
    `/${address}`.endsWith(`/${listed}`),
  );
}
