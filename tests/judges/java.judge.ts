import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Judge } from './judge.ts';
import { installed } from './tools.ts';

/** What an SDK's signatures mention. Its other dependencies are needed at run time only. */
const common = [
  'com.pulumi:pulumi:1.36.1',
  'com.google.code.gson:gson:2.10',
  'com.google.code.findbugs:jsr305:3.0.2',
];

/** A target's SDK is its Maven coordinates. */
export const judge: Judge<string> = {
  name: 'java',
  language: 'java',
  tool: 'javac',
  targets: [
    {
      name: 'kubernetes',
      source: 'pypi:pulumi-kubernetes==4.0.0',
      sdk: 'com.pulumi:kubernetes:4.0.0',
      quick: true,
    },
    {
      name: 'aws',
      source: 'pypi:pulumi-aws==6.83.0',
      sdk: 'com.pulumi:aws:6.83.0',
    },
  ],
  spoil: ({ code }) => code.replace('.builder()', '.builder().noSuchInput("x")'),

  async run({ target, samples, toolsDir, scratchDir }) {
    const jars = await installed(toolsDir, `maven-${target.sdk}`, (dir) =>
      download([target.sdk, ...common], dir),
    );
    for (const { id, code } of samples) {
      mkdirSync(join(scratchDir, id));
      writeFileSync(join(scratchDir, id, 'App.java'), code.replace('myproject;', `${id};`));
    }

    // An error keeps javac from its later stages for every file, so the rest are compiled again.
    const failures = new Map<string, string>();
    let rest = samples.map(({ id }) => id);
    while (rest.length > 0) {
      const errors = await compile(rest, jars, scratchDir);
      if (errors.size === 0) break;
      for (const [id, error] of errors) failures.set(id, error);
      rest = rest.filter((id) => !errors.has(id));
    }
    for (const id of rest) {
      if (!existsSync(join(scratchDir, id, 'App.class'))) failures.set(id, 'javac made no class.');
    }
    return failures;
  },
};

async function download(artifacts: string[], dir: string): Promise<void> {
  const dependencies = artifacts.map((artifact) => {
    const [group, name, version] = artifact.split(':');
    return `<dependency>
      <groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>`;
  });
  const pom = `<project>
    <modelVersion>4.0.0</modelVersion>
    <groupId>provdoc</groupId><artifactId>examples</artifactId><version>0</version>
    <dependencies>${dependencies.join('')}</dependencies>
  </project>`;
  writeFileSync(join(dir, 'pom.xml'), pom);
  await execa('mvn', ['-B', '-q', 'dependency:copy-dependencies', '-DoutputDirectory=.'], {
    cwd: dir,
  });
}

/** The first error in each file. */
async function compile(ids: string[], jars: string, cwd: string): Promise<Map<string, string>> {
  writeFileSync(join(cwd, 'files'), ids.map((id) => `${id}/App.java`).join('\n'));
  const options = ['--release', '11', '-encoding', 'UTF-8', '-proc:none', '-Xmaxerrs', '1000000'];
  const result = await execa(
    'javac',
    [...options, '-J-Duser.language=en', '-cp', join(jars, '*'), '@files'],
    { cwd, reject: false },
  );
  const errors = new Map<string, string>();
  for (const [, id = '', error = ''] of result.stderr.matchAll(
    /^(\w+).App\.java:\d+: error: (.*\n.*)/gm,
  )) {
    if (!errors.has(id)) errors.set(id, error);
  }
  if (result.failed && errors.size === 0) throw new Error(result.message);
  return errors;
}
