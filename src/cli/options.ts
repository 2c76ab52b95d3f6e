// The arguments and options that commands share, and the parsers of their values.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../build/plan/shards.ts';
import { type LanguageId, languageIds } from '../model/language.ts';

export function withSources(command: Command): Command {
  return command
    .argument(
      '[source...]',
      'a file, folder, archive, URL, git:URL#TAG, npm:NAME@VERSION, pypi:NAME==VERSION, terraform:NAMESPACE/NAME@VERSION, .terraform.lock.hcl or Pulumi project (default: provdoc.yaml and schemas/)',
      addNonEmpty,
    )
    .addOption(configOption())
    .option('--examples <dir>', 'a folder of Terraform examples or Kubernetes samples', nonEmpty)
    .option('--docs <source>', "the provider's docs, where they lie elsewhere", nonEmpty)
    .option('--base <path>', 'the path that the site is served under, such as /docs/')
    .addOption(verboseOption());
}

export function withSite(command: Command): Command {
  return command.argument('[dir]', 'the built site (default: "out" in provdoc.yaml, else dist)');
}

export function withAddress(command: Command): Command {
  return command
    .option('-p, --port <number>', 'the port (default: the first free one from 4321)', parsePort)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)', nonEmpty);
}

export const configOption = () =>
  new Option('-c, --config <file>', 'the configuration file').argParser(nonEmpty);

export const excludeOption = () =>
  new Option('--exclude <glob>', 'pass over these files and folders (repeatable)').argParser(
    addNonEmpty,
  );

export const providerOption = () =>
  new Option('--provider <name>', 'only this provider').argParser(nonEmpty);

export const verboseOption = () =>
  new Option('--verbose', 'print every warning, not only the first ones');

/** An unset shell variable must not come to mean the working directory, or every interface. */
export function nonEmpty(value: string): string {
  if (value === '') throw new InvalidArgumentError('It must not be empty.');
  return value;
}

export function addNonEmpty(value: string, earlier: string[] = []): string[] {
  return [...earlier, nonEmpty(value)];
}

export function addLanguages(value: string, earlier: LanguageId[] = []): LanguageId[] {
  const named = value.split(',').map((name) => {
    const language = languageIds.find((id) => id === name.trim());
    if (language) return language;
    throw new InvalidArgumentError(`"${name}" is none of ${languageIds.join(', ')}.`);
  });
  return [...new Set([...earlier, ...named])];
}

export function parseShard(value: string): Shard {
  const [index = 0, count = 0] = /^\d{1,4}\/\d{1,4}$/.test(value)
    ? value.split('/').map(Number)
    : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('A shard is written 2/3, and counts from 1.');
}

export function parseLimit(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** The first format is the default. */
export function formatOption(description: string, formats: string[]): Option {
  return new Option('--format <format>', description).choices(formats).default(formats[0]);
}
