import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';

export interface ProviderRelease {
  name: string;
  version: string;
  /** A checkout. */
  docs?: string;
  /** What verdicts are judged by; one tofu must have exported a pair's. Default: the provider's own. */
  schema?: string;
}

/** Each one's owner on GitHub, and releases that conda-forge has, oldest first. */
export const providers: Record<string, [owner: string, ...versions: string[]]> = {
  // Hand-written docs.
  azuread: ['hashicorp', '2.53.1', '3.8.0'],
  digitalocean: ['digitalocean', '1.12.0', '1.20.0'],
  github: ['integrations', '4.31.0', '5.45.0'],
  openstack: ['terraform-provider-openstack', '1.31.0'],
  postgresql: ['cyrilgdn', '1.26.0'],
  vault: ['hashicorp', '5.8.0', '5.9.0'],
  // Generated docs.
  docker: ['kreuzwerker', '3.0.2', '4.2.0'],
  gitlab: ['gitlabhq', '3.20.0', '16.4.1'],
  grafana: ['grafana', '4.26.0', '4.29.0'],
  helm: ['hashicorp', '2.17.0', '3.1.2'],
  random: ['hashicorp', '3.6.3', '3.9.0'],
  tls: ['hashicorp', '4.0.6', '4.2.1'],
};

/** Clones the tags that the folder lacks. */
export async function checkedOut(name: string, folder: string): Promise<ProviderRelease[]> {
  const [owner, ...versions] = providers[name];
  const url = `https://github.com/${owner}/terraform-provider-${name}`;
  const releases = versions.map((version) => ({
    name,
    version,
    docs: join(folder, name, version, 'repo'),
  }));
  for (const { version, docs } of releases.filter((it) => !existsSync(it.docs)))
    await execa('git', ['clone', '--depth', '1', '--branch', `v${version}`, url, docs]);
  return releases;
}

/** The corpus has the docs of one release of each, which are compared with another's schema. */
export async function fromCorpus(): Promise<ProviderRelease[][]> {
  const { corpusDir } = await import('../../support/corpus.ts');
  const bare = (name: string, version: string) => ({
    name,
    version,
    schema: join(corpusDir, 'terraform', name, version, 'schema.json'),
  });
  const documented = (name: string, version: string) => ({
    ...bare(name, version),
    docs: join(corpusDir, 'repositories', `terraform-provider-${name}`, version),
  });
  return [
    [documented('tls', '4.0.6'), bare('tls', '4.3.0')],
    [bare('vault', '5.2.1'), documented('vault', '5.9.0')],
  ];
}
