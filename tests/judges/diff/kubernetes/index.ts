import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { diffReleases } from '../../../../src/diff/index.ts';
import { readStrictly } from '../../../support/kubernetes.ts';
import { sourceFile } from '../../../support/releases.ts';
import { installed } from '../../tools.ts';
import type { DiffJudge, Outcome } from '../judge.ts';
import { edit } from './edits.ts';
import { valueOf } from './manifests.ts';
import { Random } from './random.ts';
import { objectOf, schemaOf, type Schema } from './schemas.ts';

const version = 'v0.35.0';
const manifestsPerPair = 400;
const pairsPerBatch = 250;

interface Answer {
  invalid?: string;
  accepted: number;
  witness?: string;
}

export const kubernetesJudge: DiffJudge = {
  tool: `apiextensions-apiserver ${version}`,
  quickPairs: 300,

  async run({ pairs, seed, toolsDir }) {
    const server = await buildServer(toolsDir);
    const random = new Random(seed);
    const outcome: Outcome = { pairs: 0, breaks: 0, missed: [], falseAlarms: [] };
    while (outcome.pairs < pairs) {
      const batch = random.times([pairsPerBatch], () => pairOf(random));
      const { stdout } = await execa(server, { input: batch.map(jsonOf).join('\n'), lines: true });
      const answers = stdout.map((line) => JSON.parse(line) as Answer);
      if (!answers.some(({ accepted }) => accepted > 0)) {
        throw new Error(`The server accepted nothing: ${stdout[0]}`);
      }
      for (const [at, { accepted, witness }] of answers.entries()) {
        // Nothing can be learnt from a definition that is invalid, or under which nothing passed.
        if (accepted > 0 && outcome.pairs < pairs) record(outcome, batch[at].definitions, witness);
      }
    }
    return outcome;
  },
};

async function buildServer(toolsDir: string): Promise<string> {
  const cwd = await installed(toolsDir, `go-apiextensions-${version}`, (dir) => {
    const module = `module judge\n\ngo 1.25\n\nrequire k8s.io/apiextensions-apiserver ${version}\n`;
    writeFileSync(join(dir, 'go.mod'), module);
    return Promise.resolve();
  });
  copyFileSync(join(import.meta.dirname, 'server.go'), join(cwd, 'server.go'));
  await execa('go', ['build', '-mod=mod', '-o', 'server', '.'], { cwd });
  return join(cwd, 'server');
}

function pairOf(random: Random) {
  const partOf = (depth: number) => schemaOf(random, depth, objectOf(random, depth));
  const properties = {
    spec: partOf(random.pick([0, 1, 1, 2])),
    ...(random.chance(0.1) && { status: partOf(0) }),
  };
  const before: Schema = { type: 'object', properties };
  const after = structuredClone(before);
  // The server ignores a status in a manifest once it is a subresource.
  const hadSubresource = random.chance(0.5);
  const hasSubresource = hadSubresource || random.chance(0.03);
  while (jsonOf(after) === jsonOf(before)) {
    random.times([1, 1, 1, 2], () =>
      edit(random, random.chance(0.1) ? after : random.pick(Object.values(after.properties ?? {}))),
    );
  }
  const manifests = random.times([manifestsPerPair], () => ({
    ...(valueOf(random, before, random.pick([0.3, 0.6, 0.9])) as object),
    apiVersion: 'demo.dev/v1',
    kind: 'Box',
    metadata: { name: 'box' },
  }));
  const definitions = [definitionOf(before, hadSubresource), definitionOf(after, hasSubresource)];
  return { definitions, manifests };
}

function definitionOf(openAPIV3Schema: Schema, hasSubresource: boolean) {
  const subresources = hasSubresource ? { status: {} } : undefined;
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'boxes.demo.dev' },
    spec: {
      group: 'demo.dev',
      scope: 'Cluster',
      names: { kind: 'Box', plural: 'boxes' },
      versions: [
        { name: 'v1', served: true, storage: true, subresources, schema: { openAPIV3Schema } },
      ],
    },
  };
}

function record(
  outcome: Outcome,
  definitions: ReturnType<typeof definitionOf>[],
  witness?: string,
) {
  const [before, after] = definitions.map((it) =>
    readStrictly([sourceFile('box.json', jsonOf(it))]),
  );
  const changes = diffReleases(before, after);
  const isCalledBreaking = changes.some(({ severity }) => severity === 'breaking');
  const account = [
    witness ?? 'No manifest broke.',
    ...definitions.map(({ spec }) => jsonOf(spec.versions[0].schema.openAPIV3Schema)),
    ...changes.map(({ severity, path, reason }) => `${severity} ${path ?? ''}: ${reason}`),
  ].join('\n  ');
  outcome.pairs++;
  if (witness) outcome.breaks++;
  if (witness && !isCalledBreaking) outcome.missed.push(account);
  if (!witness && isCalledBreaking) outcome.falseAlarms.push(account);
}

/** With big integers in full. */
function jsonOf(value: unknown): string {
  const marked = JSON.stringify(value, (_, it: unknown) =>
    typeof it === 'bigint' ? `#${it}` : it,
  );
  return marked.replace(/"#(\d+)"/g, '$1');
}
