import { dump } from 'js-yaml';
import type { Example } from '../../examples/example.ts';
import { dataOf } from '../../examples/tree.ts';
import type { Snippet } from '../../model/language.ts';
import { literal } from '../hcl/expressions.ts';
import { assignments, block, quoted, type Assignment } from '../hcl/syntax.ts';
import { shellCommand } from '../shared/install.ts';

/** The tools that install a chart with its values. */
export const installers = {
  helm: { title: 'Helm', write: helmInstall },
  flux: { title: 'Flux', write: helmRelease },
  argocd: { title: 'Argo CD', write: application },
  terraform: { title: 'Terraform', write: terraformResource },
};

export type Installer = keyof typeof installers;

/** A chart does not say where it is published, and a guess could install somebody else's. */
const unknownRepository = 'REPOSITORY';
const askForRepository = `# Replace ${unknownRepository} with the address of the chart's repository.`;

function chartOf({ symbol, fields }: Example) {
  const { name, version, repository } = ('chart' in symbol && symbol.chart) || {
    name: symbol.name,
  };
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['example'];
  return {
    name,
    version,
    repository: repository ?? unknownRepository,
    isOci: repository?.startsWith('oci://') ?? false,
    notes: repository ? [] : [askForRepository],
    // Helm takes a DNS label of at most 53 characters.
    release: words.join('-').slice(0, 53).replace(/-$/, ''),
    values: dataOf(fields),
  };
}

function yaml(notes: string[], ...documents: object[]): Snippet {
  const texts = documents.map((it) => dump(it, { lineWidth: -1, noRefs: true, skipInvalid: true }));
  return { syntax: 'yaml', code: [...notes, texts.join('---\n').trimEnd()].join('\n') };
}

function helmInstall(example: Example): Snippet {
  const { name, version, repository, isOci, notes, release, values } = chartOf(example);
  const chart = isOci ? [`${repository}/${name}`] : [name, '--repo', repository];
  const pin = version ? ['--version', version] : [];
  const { code } = shellCommand('helm', 'install', release, ...chart, ...pin, '-f', 'values.yaml');
  const command = code.split(/[\r\n]/).map((line) => `#   ${line}`);
  return yaml(['# Save this as values.yaml, and run:', ...command, ...notes], values);
}

function helmRelease(example: Example): Snippet {
  const { name, version, repository, isOci, notes, release, values } = chartOf(example);
  const metadata = { name: release, namespace: 'default' };
  const source = {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'HelmRepository',
    metadata,
    spec: { type: isOci ? 'oci' : undefined, interval: '1h', url: repository },
  };
  const chart = { spec: { chart: name, version, sourceRef: { kind: source.kind, name: release } } };
  return yaml(notes, source, {
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata,
    spec: { interval: '1h', chart, values },
  });
}

function application(example: Example): Snippet {
  const { name, version = '*', repository, notes, release, values } = chartOf(example);
  // Argo CD names a registry of charts without its scheme.
  const repoURL = repository.replace(/^oci:\/\//, '');
  return yaml(notes, {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name: release, namespace: 'argocd' },
    spec: {
      project: 'default',
      destination: { server: 'https://kubernetes.default.svc', namespace: 'default' },
      source: { repoURL, chart: name, targetRevision: version, helm: { valuesObject: values } },
    },
  });
}

function terraformResource(example: Example): Snippet {
  const { name, version, repository, notes, release, values } = chartOf(example);
  const settings = Object.entries({ name: release, repository, chart: name, version }).flatMap(
    ([key, text]): Assignment[] => (text ? [[key, quoted(text)]] : []),
  );
  const encoded = assignments([['values', `[yamlencode(${literal(values)})]`]]);
  const head = `resource "helm_release" ${quoted(example.name)}`;
  const lines = block(head, [...assignments(settings), '', ...encoded]);
  return { syntax: 'hcl', code: [...notes, ...lines].join('\n') };
}
