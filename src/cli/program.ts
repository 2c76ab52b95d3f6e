import { setFlagsFromString } from 'node:v8';
import { Argument, Command, Option } from 'commander';
import { optimizerFlags, usualOptimizerFlags } from '../build/engine.ts';
import { version } from './version.ts';
import { languageIds } from '../model/language.ts';
import { flavourNames } from '../writers/markdown/flavour.ts';
import type { completionScripts } from './completion.ts';
import {
  addLanguages,
  addNonEmpty,
  configOption,
  excludeOption,
  formatOption,
  nonEmpty,
  parseLimit,
  parseShard,
  providerOption,
  verboseOption,
  withAddress,
  withSite,
  withSources,
} from './options.ts';
import { writeOutput } from './terminal.ts';

/** The commands. Each imports its code when it runs, so that `--help` answers at once. */
export function createProgram(): Command {
  const program = new Command('provdoc')
    .description('Build a static, searchable API reference for infrastructure providers.')
    .version(version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride()
    .configureOutput({ writeOut: writeOutput })
    .addHelpText(...examples('build schema.json', 'preview', 'build --help'))
    .addHelpText(
      'after',
      '\nExit status: 0 done, 1 a check found something, 2 bad input or usage.',
    );

  addSiteCommands(program);
  addCheckCommands(program);
  addLookUpCommands(program);
  addOtherCommands(program);
  return program;
}

function addSiteCommands(program: Command): void {
  program
    .command('init')
    .description('write a starting provdoc.yaml and a GitHub Pages workflow')
    .option('--action <owner/repo@commit>', "provdoc's GitHub Action (default: where it came from)")
    .addHelpText(...examples('init'))
    .action(running(async () => (await import('./init/index.ts')).init));

  withSources(program.command('build'))
    .description('build the site')
    .option('-o, --out <dir>', 'the folder to write the site to (default: dist)', nonEmpty)
    .option('--site <url>', 'the public address; its path is the default base')
    .option('--shard <i/n>', 'build only part i of n, for provdoc merge', parseShard)
    .option('--strict', 'on any warning, exit with status 1 and keep the old site')
    .addHelpText(
      ...examples(
        'build',
        'build schemas/consul/3.11.3 --out site',
        'build npm:@pulumi/random@4.18.4',
        'build --site https://example.com/docs/ --strict',
      ),
    )
    .action(running(async () => (await import('./build.ts')).build));

  program
    .command('merge')
    .description('join the shards of a site')
    .argument('<shard...>', 'the output folder of each shard')
    .option('-o, --out <dir>', 'the folder to write the site to', nonEmpty, 'dist')
    .addHelpText(...examples('merge shards/* --out site'))
    .action(running(async () => (await import('./merge.ts')).merge));

  withSources(program.command('generate'))
    .description('write the pages as MDX or Markdown, or the kinds as JSON Schema')
    .requiredOption('-o, --out <dir>', 'the folder to write the pages to', nonEmpty)
    .addOption(formatOption('what to write', ['mdx', ...flavourNames, 'json-schema']))
    .option('--site <url>', 'the public address of the site, for links to it')
    .option('--single-file', 'write one page for each provider')
    .option('-l, --language <names>', 'only these languages, such as python,go', addLanguages)
    .option('--check', 'write nothing, and exit with status 1 if the pages are out of date')
    .addHelpText(
      ...examples(
        'generate schema.json --out pages',
        'generate config/crd --format docusaurus --out docs/api',
        'generate config/crd --format docusaurus --out docs/api --check',
        'generate config/crd --format json-schema --out json-schemas',
      ),
    )
    .action(running(async () => (await import('./generate.ts')).generate));

  withAddress(withSources(program.command('dev')))
    .description('serve the site, and show each change that you save')
    .addHelpText(...examples('dev', 'dev schema.json --port 8080'))
    .action(running(async () => (await import('./dev.ts')).dev));

  withAddress(withSite(program.command('preview')))
    .description('serve a built site')
    .addHelpText(...examples('preview', 'preview site --port 8080'))
    .action(running(async () => (await import('./preview.ts')).preview));
}

function addCheckCommands(program: Command): void {
  program
    .command('diff')
    .description('print what changed between two releases')
    .argument('<old>', 'the source of the older release', nonEmpty)
    .argument('<new>', 'the source of the newer release', nonEmpty)
    .addOption(formatOption('how to print the changes', ['text', 'markdown', 'json', 'github']))
    .option(
      '--used-in <path>',
      'keep the changes that touch this file or folder; - is standard input (repeatable)',
      addNonEmpty,
    )
    .addOption(excludeOption())
    .option('--site <url>', 'link each change to its page on this site')
    .addOption(
      new Option('--fail-on <severity>', 'exit with status 1 on such a change').choices([
        'breaking',
      ]),
    )
    .option(
      '--policy <file>',
      'what counts as breaking: a file, "crdify" or "schema-tools"',
      nonEmpty,
    )
    .addOption(verboseOption())
    .addHelpText(
      ...examples(
        'diff schemas/consul/3.11.1 schemas/consul/3.11.3',
        'diff npm:@pulumi/random@4.18.4 schema.json --format markdown --fail-on breaking',
        'diff old/crds.yaml new/crds.yaml --used-in deploy/',
      ),
    )
    .action(running(async () => (await import('./diff.ts')).diff));

  program
    .command('validate')
    .description('check manifests, Terraform files and Pulumi YAML against a release')
    .argument('<path...>', 'a file or folder; - is standard input', addNonEmpty)
    .option(
      '--against <source>',
      'a source (repeatable; default: provdoc.yaml and schemas/)',
      addNonEmpty,
    )
    .addOption(excludeOption())
    .addOption(formatOption('how to print the findings', ['text', 'markdown', 'json', 'github']))
    .addOption(configOption())
    .option('--site <url>', 'the public address, for the links to the fields')
    .addOption(verboseOption())
    .addHelpText(
      ...examples(
        'validate deploy/ --against config/crd',
        'validate . --against .terraform.lock.hcl --format github',
      ),
    )
    .action(running(async () => (await import('./validate.ts')).validate));
}

function addLookUpCommands(program: Command): void {
  withSources(
    program
      .command('explain')
      .argument('<name>', 'a symbol in any spelling, with an optional dotted path', nonEmpty),
  )
    .description('print what the reference says of a symbol or field')
    .addOption(new Option('-l, --language <name>', 'the language to spell in').choices(languageIds))
    .option('-r, --recursive', 'list the fields at every depth')
    .addOption(providerOption())
    .option('--release <version>', 'this release (default: the latest)', nonEmpty)
    .option('--site <url>', 'the public address, for the link to the page')
    .addOption(formatOption('how to print it', ['text', 'markdown', 'json']))
    .addHelpText(
      ...examples(
        'explain gitrepo.spec.ref config/crd',
        'explain Peering --language python',
        'explain tls_private_key terraform:hashicorp/tls@4.0.6 --recursive',
      ),
    )
    .action(running(async () => (await import('./explain.ts')).explain));

  program
    .command('example')
    .description('print a generated example')
    .argument('<source>', 'a file, folder, archive, URL, package or terraform: provider', nonEmpty)
    .argument(
      '<symbol>',
      'a resource or function, or a field to set, named as for explain',
      nonEmpty,
    )
    .addOption(
      new Option('-l, --language <name>', 'the language')
        .choices(languageIds)
        .makeOptionMandatory(),
    )
    .option('--full', 'set every input that can be set together, not only the required ones')
    .addOption(
      new Option('--for <tool>', 'for a chart’s values: what installs it, in YAML').choices([
        'helm',
        'flux',
        'argocd',
      ]),
    )
    .addHelpText(
      ...examples(
        'example schema.json Peering --language python',
        'example crds.yaml Gateway --language yaml --full',
      ),
    )
    .action(running(async () => (await import('./example.ts')).example));

  withSources(program.command('search').argument('<words>', 'a name, or words of a text', nonEmpty))
    .description('search names and descriptions, as the site does')
    .addOption(providerOption())
    .option('--kind <kind>', 'only this kind of result, such as resource or property', nonEmpty)
    .option('-n, --limit <number>', 'how many results at most (default: 20)', parseLimit)
    .addOption(formatOption('how to print the results', ['text', 'json']))
    .addHelpText(
      ...examples('search peering_token', "search 'rotate a key' schema.json --kind property"),
    )
    .action(running(async () => (await import('./search.ts')).search));
}

function addOtherCommands(program: Command): void {
  program
    .command('annotate')
    .description('write a copy of a schema whose descriptions link to the site')
    .argument('<schema>', 'a Pulumi schema or a file of CRDs', nonEmpty)
    .requiredOption('--site <url>', 'the public address of the site, with its base path')
    .requiredOption('-o, --out <file>', 'the file to write, which may be the schema', nonEmpty)
    .option('--provider <name>', 'its name on the site (default: as build names it)', nonEmpty)
    .addHelpText(...examples('annotate schema.json --site https://example.com/ -o new.json'))
    .action(running(async () => (await import('./annotate.ts')).annotate));

  withSite(program.command('check'))
    .description('find broken links, missing anchors and duplicate ids in a built site')
    .option('--verbose', 'print every problem, not only the first ones')
    .addHelpText(...examples('check', 'check site'))
    .action(running(async () => (await import('./check.ts')).check));

  withSources(program.command('mcp'))
    .description('answer coding agents, as an MCP server on standard input and output')
    .option('--site <url>', 'the public address, for the links to the pages')
    .addHelpText(...examples('mcp', 'mcp .terraform.lock.hcl'))
    .action(running(async () => (await import('./mcp.ts')).mcp));

  program
    .command('completion')
    .description('print a script that completes commands and options in a shell')
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText(...examples('completion fish > ~/.config/fish/completions/provdoc.fish'))
    .action(async (shell: keyof typeof completionScripts) => {
      const { completionScripts } = await import('./completion.ts');
      writeOutput(completionScripts[shell](program));
    });
}

/** Calls a command's code with its arguments and then its flags, and exits with what that gives. */
function running(load: () => Promise<(...args: never[]) => Promise<number> | Promise<void>>) {
  return async function (this: Command): Promise<void> {
    const args: unknown[] = [...(this.processedArgs as unknown[])];
    // As in the API, sources are among the options.
    const sources = this.registeredArguments.at(-1)?.name() === 'source' ? args.pop() : undefined;
    const command = await load();
    // Not sooner, as Node's own modules load slowly once a flag has changed.
    for (const flag of optimizerFlags) setFlagsFromString(flag);
    // The bytecode that is kept for the next run must suit the flags that this one started with.
    process.prependOnceListener('exit', () => usualOptimizerFlags.forEach(setFlagsFromString));
    const status = await command(...([...args, { ...this.opts<object>(), sources }] as never[]));
    if (typeof status === 'number') process.exitCode = status;
  };
}

function examples(...commands: string[]): ['after', string] {
  const lines = commands.map((command) => `  provdoc ${command}`);
  return ['after', ['\nExamples:', ...lines].join('\n')];
}
