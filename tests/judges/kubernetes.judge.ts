import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { serverPackages, withApiServer, type Kubectl } from './api-server.ts';
import type { Judge, Sample, Target } from './judge.ts';
import { condaPrefix, installed, toolsDir } from './tools.ts';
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

/** A pod needs it, and in a cluster a controller makes it. */
const defaultAccount = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default' } };

const openApiFolder = 'kubernetes-openapi';

/** Kubernetes' own kinds, as the server that judges them describes them. */
const builtIn: Target<undefined> = {
  name: 'built-in',
  source: join(toolsDir, openApiFolder),
  prepare: (toolsDir) => installed(toolsDir, openApiFolder, saveOpenApi),
  symbols: `Pod Deployment Service ConfigMap Secret Namespace ServiceAccount Job CronJob StatefulSet
    DaemonSet Ingress PersistentVolumeClaim Role RoleBinding`.split(/\s+/),
  sdk: undefined,
  minFullShare: 0.2,
  quick: true,
};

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
    builtIn,
  ],
  spoil: ({ code }) => `${code}\nnoSuchField: true`,

  async run({ target, samples, toolsDir, scratchDir }) {
    const prefix = await condaPrefix(toolsDir, serverPackages);
    const items = target === builtIn ? [defaultAccount] : definitionsIn(target.source);
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
    writeFileSync(join(scratchDir, 'definitions.json'), list);
    mkdirSync(join(scratchDir, 'samples'));
    for (const { id, code } of samples) writeFileSync(join(scratchDir, fileOf(id)), `${code}\n`);

    return withApiServer(join(prefix, 'bin'), scratchDir, async (kubectl) => {
      const wait = ['wait', '--for=condition=Established', '--timeout=120s'];
      for (const step of target === builtIn ? [['create']] : [['create'], wait]) {
        const { failed, stderr } = await kubectl(...step, '--filename=definitions.json');
        if (failed) throw new Error(`The definitions could not be installed: ${stderr}`);
      }
      return complaintsAbout(samples, kubectl);
    });
  },
};

async function saveOpenApi(folder: string): Promise<void> {
  const prefix = await condaPrefix(toolsDir, serverPackages);
  const scratchDir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
  await withApiServer(join(prefix, 'bin'), scratchDir, async (kubectl) => {
    for (const group of ['', 'apps', 'batch', 'networking.k8s.io', 'rbac.authorization.k8s.io']) {
      const path = group ? `apis/${group}/v1` : 'api/v1';
      const { failed, stdout, stderr } = await kubectl('get', `--raw=/openapi/v3/${path}`);
      if (failed) throw new Error(`The server gave no OpenAPI for ${path}: ${stderr}`);
      writeFileSync(join(folder, `${group || 'core'}.json`), stdout);
    }
  }).finally(() => rmSync(scratchDir, { recursive: true, force: true }));
}

function fileOf(id: string): string {
  return `samples/${id}.yaml`;
}

/** With every API version served, and by no webhook, so that each example meets its own schema. */
function definitionsIn(folder: string): Definition[] {
  return readdirSync(folder)
    .filter((file) => /\.ya?ml$/.test(file))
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
