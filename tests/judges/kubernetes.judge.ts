import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { withApiServer, type Kubectl } from './api-server.ts';
import type { Judge, Sample } from './judge.ts';
import { condaPrefix } from './tools.ts';
import { corpusDir } from '../support/corpus.ts';

interface Definition {
  kind?: string;
  spec: { conversion?: unknown; versions: { served: boolean }[] };
}

const fromCorpus = (name: string, version: string) => ({
  name,
  source: join(corpusDir, 'crd', name, version),
  sdk: undefined,
  minFullShare: 0.9,
});

export const judge: Judge<undefined> = {
  name: 'kubernetes',
  language: 'yaml',
  tool: 'kubectl apply --dry-run=server',
  targets: [
    {
      name: 'lockbox-operator',
      source: join(import.meta.dirname, '../../schemas/lockbox-operator/0.4.0'),
      sdk: undefined,
      quick: true,
    },
    fromCorpus('external-secrets', '2.9.0'),
    fromCorpus('gateway-api', '1.6.1'),
    fromCorpus('config-connector', '1.155.1'),
    fromCorpus('prometheus-operator', '0.93.0'),
  ],
  spoil: ({ code }) => `${code}\nnoSuchField: true`,

  async run({ target, samples, toolsDir, scratchDir }) {
    const prefix = await condaPrefix(toolsDir, ['kubernetes-server', 'kubernetes-client', 'etcd']);
    const items = definitionsIn(target.source);
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
    writeFileSync(join(scratchDir, 'definitions.json'), list);
    mkdirSync(join(scratchDir, 'samples'));
    for (const { id, code } of samples) writeFileSync(join(scratchDir, fileOf(id)), `${code}\n`);

    return withApiServer(join(prefix, 'bin'), scratchDir, async (kubectl) => {
      for (const step of [['create'], ['wait', '--for=condition=Established', '--timeout=120s']]) {
        const { failed, stderr } = await kubectl(...step, '--filename=definitions.json');
        if (failed) throw new Error(`The definitions could not be installed: ${stderr}`);
      }
      return complaintsAbout(samples, kubectl);
    });
  },
};

function fileOf(id: string): string {
  return `samples/${id}.yaml`;
}

/** With every API version served, and by no webhook, so that each example meets its own schema. */
function definitionsIn(folder: string): Definition[] {
  return readdirSync(folder)
    .flatMap((file) => loadAll(readFileSync(join(folder, file), 'utf8')) as (Definition | null)[])
    .filter((document): document is Definition => document?.kind === 'CustomResourceDefinition')
    .map(({ spec, ...rest }) => {
      const versions = spec.versions.map((version) => ({ ...version, served: true }));
      return { ...rest, spec: { ...spec, conversion: undefined, versions } };
    });
}

/** A batch passes when the server has accepted as many objects as it holds; else it is halved. */
async function complaintsAbout(samples: Sample[], kubectl: Kubectl): Promise<Map<string, string>> {
  const files = samples.map(({ id }) => `--filename=${fileOf(id)}`);
  const { stdout, stderr, failed } = await kubectl(
    'apply',
    '--dry-run=server',
    '--validate=strict',
    ...files,
  );
  const accepted = stdout.match(/ created \(server dry run\)$/gm)?.length;
  if (!failed && accepted === samples.length) return new Map();
  if (samples.length === 1) return new Map([[samples[0].id, stderr || 'It was not applied.']]);
  const half = Math.ceil(samples.length / 2);
  return new Map([
    ...(await complaintsAbout(samples.slice(0, half), kubectl)),
    ...(await complaintsAbout(samples.slice(half), kubectl)),
  ]);
}
