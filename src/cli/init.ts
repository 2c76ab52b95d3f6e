import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';
import { packageDir } from '../build/package-files.ts';
import { findPins, findSchemas } from '../input/find-schemas.ts';
import { configFileNames, schemasFolderName } from '../input/config/settings.ts';
import { printResult } from './terminal.ts';

const workflowFile = '.github/workflows/provdoc.yml';

export async function init(): Promise<void> {
  await create(configFileNames.find(existsSync) ?? 'provdoc.yaml', startingConfig);
  await create(workflowFile, pagesWorkflow);
  const isInstalled = existsSync('node_modules/provdoc');
  if (!isInstalled)
    printResult('The workflow needs provdoc in package.json, and a committed lock file.');
  // Without --no-install, npx would fetch a stranger's package of this name.
  const command = isInstalled ? 'npx --no-install provdoc' : 'provdoc';
  printResult(`Keep .provdoc/ and dist/ out of git. To see the site, run: ${command} dev`);
}

async function create(file: string, content: () => string | Promise<string>): Promise<void> {
  if (existsSync(file)) {
    printResult(`Kept ${file}, which is already there.`);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await content(), { flag: 'wx' });
  printResult(`Wrote ${file}.`);
}

async function startingConfig(): Promise<string> {
  const sourcesOf = new Map<string, Map<string, string>>();
  const schemas = await findSchemas(process.cwd());
  for (const { provider, version, source } of schemas) {
    const sources = sourcesOf.get(provider) ?? new Map<string, string>();
    const earlier = sources.get(version);
    sourcesOf.set(provider, sources.set(version, earlier ?? source));
    printResult(
      earlier
        ? `Left out ${source}, which is the same release of ${provider} as ${earlier}.`
        : `Found ${provider} in ${source === '.' ? 'this folder' : source}.`,
    );
  }
  const pins = findPins(process.cwd(), schemas);
  for (const source of pins) {
    printResult(
      source.endsWith('.hcl')
        ? `Found ${source}. A build downloads and runs the providers that it pins.`
        : `Found a Pulumi project in ${source === '.' ? 'this folder' : source}.`,
    );
  }
  if (sourcesOf.size + pins.length === 0) {
    if (!existsSync(schemasFolderName))
      printResult(`Found no schema. Put one in ${schemasFolderName}/, or list it in provdoc.yaml.`);
    return template('provdoc.yaml');
  }
  const providers = Object.fromEntries(
    [...sourcesOf].map(([name, sources]) => [name, { versions: [...sources.values()] }]),
  );
  const config = {
    ...(pins.length > 0 && { sources: pins }),
    ...(sourcesOf.size > 0 && { providers }),
  };
  return `${template('provdoc.yaml')}\n${dump(config, { lineWidth: -1 })}`;
}

function pagesWorkflow(): string {
  const workflow = template('pages.yml');
  return existsSync('pnpm-lock.yaml')
    ? workflow.replace('npm ci', 'npx --yes pnpm@10 install --frozen-lockfile')
    : workflow;
}

function template(name: string): string {
  return readFileSync(join(packageDir, 'src', 'cli', 'templates', name), 'utf8');
}
