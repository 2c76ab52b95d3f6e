import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { gapOf, titleOf } from '../../readers/terraform/program.ts';
import { cachePath, downloadOnce, hasDownload } from '../cache.ts';
import { readText } from '../files.ts';
import { sourceFile } from '../source-files.ts';
import type { Code, ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { firstError, type InstalledProgram, terraformEnv } from './program.ts';
import { runTool, ToolError } from '../tool.ts';

/** Unless its schema is cached, this compiles a release's code and runs the binary. */
export async function buildProvider(
  release: ReleaseFiles,
  { relativeTo: cwd, provider = 'provider' }: SourceRequest,
  context: SourceContext,
  findProgram: () => Promise<InstalledProgram>,
): Promise<Pick<ReleaseFiles, 'files' | 'gap'>> {
  const { label } = release;
  const program = await findProgram();
  const code = release.code ?? (await codeOfCheckout(release));
  const file = cachePath(['terraform build', code.id, provider, titleOf(program)], context);
  if (!hasDownload(file, context)) {
    const place = await code.fetch();
    await downloadOnce(file, context, async (folder) => {
      const [work, draft] = [join(folder, 'work'), join(folder, 'schema.json')];
      await mkdir(work);
      try {
        const root = await place(work);
        const binary = join(work, `terraform-provider-built${executableSuffix}`);
        await runGo(['build', '-trimpath', '-o', binary, '.'], root, label);
        const address = addressIn(root) ?? provider;
        await writeFile(draft, await schemaOfBinary(work, address, program, { label, cwd }));
        return draft;
      } finally {
        // A hundred binaries would fill the disk.
        await rm(work, { recursive: true, force: true });
      }
    });
  }
  const gap = gapOf(program);
  if (gap) context.warn({ file: label, message: gap.message, isNote: true });
  return { files: [sourceFile(file, 'schema.json', label)], gap };
}

const executableSuffix = process.platform === 'win32' ? '.exe' : '';

function runGo([command = '', ...args]: string[], cwd: string, label: string): Promise<string> {
  // Providers are released without cgo, and the binary must run on this machine.
  const env = { CGO_ENABLED: '0', GOOS: undefined, GOARCH: undefined };
  const shorten = (report: string) => report.replace(/^(go: downloading|#) .*/gm, '');
  return runTool('go', [command, '-buildvcs=false', ...args], { label, cwd, env, shorten });
}

/** Has `go list` print each file of the checkout that is compiled, and each module's version. */
const inputsTemplate = `{{with .Module}}{{if or .Main .Replace}}{{.GoMod}}
{{range $.GoFiles}}{{$.Dir}}/{{.}}
{{end}}{{range $.EmbedFiles}}{{$.Dir}}/{{.}}
{{end}}{{else}}{{.Path}}@{{.Version}}{{end}}{{end}}`;

async function codeOfCheckout({ label, checkout, tree }: ReleaseFiles): Promise<Code> {
  const root = checkout ?? tree?.path;
  if (!root) throw new ToolError(label, 'Only a folder or a git repository can be compiled.');
  const listing = await runGo(['list', '-deps', '-f', inputsTemplate, '.'], root, label);
  const hash = createHash('sha256');
  for (const line of new Set(listing.split('\n'))) {
    hash.update(isAbsolute(line) ? await readFile(line) : line).update('\0');
  }
  return { id: hash.digest('hex'), fetch: () => Promise.resolve(() => Promise.resolve(root)) };
}

/** `NAMESPACE/NAME` as the provider serves itself, or else the name in its Go module's address. */
function addressIn(root: string): string | undefined {
  const found = (name: string, pattern: RegExp) =>
    existsSync(join(root, name)) ? pattern.exec(readText(join(root, name)))?.[1] : undefined;
  return (
    found('main.go', /"registry\.(?:terraform\.io|opentofu\.org)\/([\w-]+\/[\w-]+)"/) ??
    found('go.mod', /^module\s.*terraform-provider-([\w-]+)/m)
  );
}

/** An override needs no `init`, so no registry is asked. */
async function schemaOfBinary(
  folder: string,
  address: string,
  { command }: InstalledProgram,
  options: { label: string; cwd: string },
): Promise<string> {
  const source = 'provdoc.invalid/local/built';
  const settings = join(folder, 'cli.tfrc');
  const override = `"${source}" = ${JSON.stringify(folder)}`;
  await writeFile(
    settings,
    `provider_installation {\n  dev_overrides {\n    ${override}\n  }\n}\n`,
  );
  const configuration = { terraform: { required_providers: { built: { source } } } };
  await writeFile(join(folder, 'main.tf.json'), JSON.stringify(configuration));
  const env = { ...terraformEnv, TF_CLI_CONFIG_FILE: settings, TF_CLI_ARGS: '-no-color' };
  const args = [`-chdir=${folder}`, 'providers', 'schema', '-json'];
  const schema = await runTool(command, args, { ...options, env, shorten: firstError });
  return schema.replace(`"${source}"`, () => JSON.stringify(address));
}
