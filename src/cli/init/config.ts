import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { packageDir } from '../../build/compile/program.js';
import { ecosystemOf } from '../../ecosystems/index.ts';
import { schemasFolderName } from '../../input/config/settings.ts';
import { findPinFiles, findSchemas, type FoundSchema } from '../../input/find-schemas.ts';
import { readText } from '../../input/sources/files.ts';
import { matchingTags } from '../../input/sources/git/tags.ts';
import { groupBy } from '../../model/maps.ts';
import { countOf } from '../../model/text.ts';
import { printResult } from '../terminal.ts';
import { gitHubOrigin, linesOfGit } from './git.ts';
import { releaseTags } from './series.ts';

const installedSchema = './node_modules/provdoc/provdoc.schema.json';

/** Where a Terraform provider gives its own address. */
const addressFiles = ['docs/index.md', 'examples/provider/provider.tf', 'README.md', 'main.go'];

const placeOf = (source: string) => (source === '.' ? 'this folder' : source);

export async function startingConfig(): Promise<string> {
  const schemas = await findSchemas(process.cwd());
  const providers = new Map<string, { versions: unknown[] }>();
  for (const [name, found] of groupBy(schemas, ({ provider }) => provider))
    providers.set(name, { versions: await versionsOf(eachReleaseOnce(found)) });
  const pins = findPinFiles(process.cwd(), schemas);
  for (const source of pins) {
    printResult(
      source.endsWith('.hcl')
        ? `Found ${source}. A build downloads and runs the providers that it pins.`
        : `Found a Pulumi project in ${placeOf(source)}.`,
    );
  }
  const head = existsSync(installedSchema)
    ? `# yaml-language-server: $schema=${installedSchema}\n\n`
    : '';
  if (providers.size + pins.length === 0) {
    if (!existsSync(schemasFolderName))
      printResult(`Found no schema. Put one in ${schemasFolderName}/, or list it in provdoc.yaml.`);
    return head + readFileSync(join(packageDir, 'src/cli/templates/provdoc.yaml'), 'utf8');
  }
  const config = {
    ...(pins.length > 0 && { sources: pins }),
    ...(providers.size > 0 && { providers: Object.fromEntries(providers) }),
  };
  return head + dump(config, { lineWidth: -1 });
}

function eachReleaseOnce(found: FoundSchema[]): FoundSchema[] {
  return found.filter(({ provider, version, source }) => {
    const first = found.find((other) => other.version === version)?.source;
    printResult(
      first === source
        ? `Found ${provider} in ${placeOf(source)}.`
        : `Left out ${source}, which is the same release of ${provider} as ${first}.`,
    );
    return first === source;
  });
}

/** A repository that keeps several releases side by side has its history there, not in its tags. */
async function versionsOf(found: FoundSchema[]): Promise<unknown[]> {
  const [only, ...others] = found;
  if (!only || others.length > 0 || !existsSync('.git')) return found.map(({ source }) => source);
  const { provider, source } = only;
  const all = await linesOfGit('tag', '--no-column');
  const tags = releaseTags(all, provider, source === '.');
  const count = matchingTags(tags, all).length;
  printResult(
    `Each tag like ${tags} is a release of ${provider}: ${countOf(count, 'tag')} so far.`,
  );
  if (source !== '.')
    return [{ git: '.', tags, path: source }, count > 0 ? { source, version: 'next' } : source];
  if (!ecosystemOf(only).runsForSchema || !existsSync('go.mod'))
    return [{ git: '.', tags }, source];

  const address = await registryAddress(provider);
  printResult(
    address
      ? `"schema: terraform:${address}" downloads each release from the registry, and runs it.`
      : 'Found no registry address, so the tags are read from their docs. Give them "schema: terraform:NAMESPACE/NAME".',
    '"schema: build" compiles this checkout with Go, and runs it. To run no code, delete the "schema" lines.',
  );
  return [
    { git: '.', tags, ...(address && { schema: `terraform:${address}` }) },
    { source, schema: 'build' },
  ];
}

/** The namespace is the owner on GitHub, unless this is a fork, whose files name another. */
async function registryAddress(provider: string): Promise<string | undefined> {
  const text = addressFiles
    .filter(existsSync)
    .map((file) => readText(file))
    .join('\n')
    .toLowerCase();
  const mention = /(?:source\s*=\s*"|registry\.terraform\.io\/(?:providers\/)?)([\w-]+)\/([\w-]+)/g;
  const named = [...text.matchAll(mention)].flatMap(([, namespace, name]) =>
    name === provider ? [namespace] : [],
  );
  const owner = (await gitHubOrigin())?.split('/')[0]?.toLowerCase();
  const namespace = named.includes(owner) ? owner : (named[0] ?? owner);
  return namespace && `${namespace}/${provider}`;
}
