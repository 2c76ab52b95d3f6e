import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { corpusDir } from '../support/corpus.ts';
import type { Judge } from './judge.ts';
import { writeSamples } from './sample-files.ts';
import { condaPrefix } from './tools.ts';

const corpus = (name: string, version: string) => ({
  name,
  source: join(corpusDir, 'pulumi', name, version),
  sdk: undefined,
});

const dotnet = (home: string, args: string[]) =>
  execa(join(home, 'dotnet'), args, { env: { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' } });

/** Has no SDK to check names and types against, so a spoiled example is one that does not parse. */
export const judge: Judge<undefined> = {
  name: 'csharp',
  language: 'csharp',
  tool: "Roslyn's parser, syntax only",
  targets: [
    corpus('consul', '3.15.1'),
    { ...corpus('command', '1.2.1'), quick: true },
    corpus('eks', '4.3.0'),
    corpus('azure-native', '2.41.0'),
  ],
  spoil: ({ code }) => code.replace('() =>', '() = >'),

  async run({ samples, toolsDir, scratchDir }) {
    const home = join(await condaPrefix(toolsDir, ['dotnet-sdk=10']), 'lib', 'dotnet');
    const parser = await buildParser(home, scratchDir);
    writeSamples(scratchDir, samples, '.cs');
    const { stdout } = await dotnet(home, [parser, scratchDir]);
    const errors = new Map(stdout.split('\n').map((line) => line.split('\t') as [string, string]));
    return new Map(
      samples
        .map(({ id }): [string, string] => [id, errors.get(id) ?? 'The file was not parsed.'])
        .filter(([, error]) => error !== ''),
    );
  },
};

/** Calls the compiler directly, since `dotnet build` would ask NuGet for packages. */
async function buildParser(home: string, dir: string): Promise<string> {
  const within = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
  const only = (folder: string) => within(folder)[0] ?? folder;
  const roslyn = join(only(join(home, 'sdk')), 'Roslyn', 'bincore');
  const pack = only(join(home, 'packs', 'Microsoft.NETCore.App.Ref'));
  const framework = within(only(join(pack, 'ref'))).filter((file) => file.endsWith('.dll'));
  const libraries = ['Microsoft.CodeAnalysis.dll', 'Microsoft.CodeAnalysis.CSharp.dll'];
  for (const name of libraries) copyFileSync(join(roslyn, name), join(dir, name));
  copyFileSync(join(roslyn, 'csc.runtimeconfig.json'), join(dir, 'parse.runtimeconfig.json'));

  const parser = join(dir, 'parse.dll');
  const references = [...framework, ...libraries.map((name) => join(dir, name))];
  await dotnet(home, [
    join(roslyn, 'csc.dll'),
    `-out:${parser}`,
    ...references.map((file) => `-r:${file}`),
    join(import.meta.dirname, 'parse-csharp.cs'),
  ]);
  return parser;
}
