import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { corpusDir } from '../support/corpus.ts';
import type { Batch, Judge } from './judge.ts';
import { installed } from './tools.ts';

/** One version for every provider, so that Go compiles it and its dependencies once. */
const pulumiSdk = { module: 'github.com/pulumi/pulumi/sdk/v3', version: 'v3.274.0' };

interface Sdk {
  module: string;
  version: string;
}

export const judge: Judge<Sdk> = {
  name: 'go',
  language: 'go',
  tool: 'go vet and gofmt',
  targets: [
    {
      name: 'consul',
      source: join(corpusDir, 'pulumi/consul/3.11.3'),
      sdk: { module: 'github.com/pulumi/pulumi-consul/sdk/v3', version: 'v3.11.3' },
    },
    {
      name: 'command',
      source: join(corpusDir, 'pulumi/command/1.2.1'),
      sdk: { module: 'github.com/pulumi/pulumi-command/sdk', version: 'v1.2.1' },
      quick: true,
    },
    {
      name: 'digitalocean',
      // The nearest release that was served as a wheel.
      source: 'pypi:pulumi-digitalocean==4.84.1',
      sdk: { module: 'github.com/pulumi/pulumi-digitalocean/sdk/v4', version: 'v4.86.0' },
    },
  ],
  spoil: ({ code }) => code.replace('Args{', 'Args{\n\t\t\tNoSuchInput: nil,\n'),
  run,
};

async function run({ target, samples, toolsDir, scratchDir }: Batch<Sdk>) {
  const { module, version } = target.sdk;
  const template = await installed(toolsDir, `go-${target.name}-${version}`, async (cwd) => {
    writeFileSync(join(cwd, 'go.mod'), 'module examples\n\ngo 1.24\n');
    const wanted = [`${module}@${version}`, `${pulumiSdk.module}/go/pulumi@${pulumiSdk.version}`];
    await execa('go', ['get', ...wanted], { cwd });
  });
  for (const file of ['go.mod', 'go.sum'])
    copyFileSync(join(template, file), join(scratchDir, file));
  for (const { id, code } of samples) {
    mkdirSync(join(scratchDir, id));
    writeFileSync(join(scratchDir, id, 'main.go'), `${code}\n`);
  }

  const options = { cwd: scratchDir, reject: false, all: true } as const;
  const packages = samples.map(({ id }) => `./${id}`);
  const vet = await execa('go', ['vet', '-mod=mod', ...packages], options);
  const format = await execa('gofmt', ['-l', '.'], options);
  if (format.exitCode === undefined) throw new Error(format.message);

  const failures = new Map<string, string>();
  for (const line of vet.all.split('\n')) {
    if (/^(?:$|#|\s|go: )/.test(line)) continue;
    const [, id, complaint = ''] = /^(?:vet: )?(?:\.\/)?(\w+)\/main\.go:(.*)/.exec(line) ?? [];
    // An import that does not resolve, or an SDK that does not compile, leaves the rest unchecked.
    if (!id || /no required module|cannot find module|could not import/.test(complaint)) {
      throw new Error(`go vet could not check the examples:\n${vet.all}`);
    }
    failures.set(id, complaint);
  }
  if (vet.failed && failures.size === 0) throw new Error(vet.message);
  for (const [, id = ''] of format.all.matchAll(/^(\w+)\/main\.go/gm)) {
    // The spoiled example has to be caught by its types, and not by its layout.
    if (id !== 'spoiled' && !failures.has(id)) failures.set(id, 'gofmt lays it out differently.');
  }
  return failures;
}
