import { posix } from 'node:path';
import { fieldOf, itemsOf, textAt, type Value } from '../../../values/tree.ts';
import type { Written } from '../kubernetes/documents.ts';

export interface ChartReference {
  /** What names the chart. */
  value: Value;
  /** A name, or a whole `oci://` address. */
  chart?: string;
  repository?: string;
  version?: string;
  /** It lies in a folder, here or in a Git repository, so no version of it is pinned. */
  isInFolder?: boolean;
}

/** The charts that a document names. `all` may hold their repositories. */
export function chartReferences({ file, value }: Written, all: Written[]): ChartReference[] {
  const listAt = (name: string) => itemsOf(fieldOf(value, name));
  const listed = (list: Value[], chart: string, repository: string, version: string) =>
    list.map((it) => ({
      value: it,
      chart: textAt(it, chart),
      repository: textAt(it, repository),
      version: textAt(it, version),
    }));
  const group = textAt(value, 'apiVersion') ?? '';
  if (group.startsWith('helm.toolkit.fluxcd.io/')) return inHelmRelease(value, all);
  if (group.startsWith('argoproj.io/')) {
    const spec = fieldOf(value, 'spec', 'template', 'spec') ?? fieldOf(value, 'spec');
    const sources = [fieldOf(spec, 'source') ?? [], itemsOf(fieldOf(spec, 'sources'))].flat();
    const charts = sources.filter((it) => fieldOf(it, 'chart'));
    const folders = sources.filter((it) => !charts.includes(it) && fieldOf(it, 'helm'));
    return [
      ...listed(charts, 'chart', 'repoURL', 'targetRevision').map((it) => ({
        ...it,
        repository: it.repository && withScheme(it.repository),
      })),
      ...folders.map((it) => inFolder(it, 'path')),
    ];
  }
  if (/^(Chart|requirements)\.yaml$/.test(posix.basename(file.label))) {
    return listed(listAt('dependencies'), 'name', 'repository', 'version').map((it) =>
      it.repository ? it : inFolder(it.value, 'name'),
    );
  }
  return [
    ...listed(listAt('helmCharts'), 'name', 'repo', 'version').map((it) =>
      fieldOf(it.value, 'repo') ? it : inFolder(it.value, 'name'),
    ),
    ...listAt('releases').flatMap((it) => (fieldOf(it, 'chart') ? inHelmfile(it, all) : [])),
  ];
}

function inFolder(value: Value, key: string): ChartReference {
  return { value, chart: textAt(value, key), isInFolder: true };
}

/** Argo CD and Helmfile write an OCI registry without its scheme. */
function withScheme(url: string): string {
  return url.includes('://') ? url : `oci://${url}`;
}

function inHelmfile(value: Value, all: Written[]): ChartReference {
  const [chart, version] = [textAt(value, 'chart'), textAt(value, 'version')];
  const [alias, ...path] = chart?.split('/') ?? [];
  const url = agreed(
    all
      .flatMap((it) => itemsOf(fieldOf(it.value, 'repositories')))
      .filter((it) => textAt(it, 'name') === alias)
      .map((it) => textAt(it, 'url')),
  );
  if (!url) return { value, chart, version };
  return { value, chart: path.join('/'), repository: withScheme(url), version };
}

function inHelmRelease(release: Value, all: Written[]): ChartReference[] {
  const specsOf = (kind: string | undefined, name: string | undefined) =>
    all
      .map(({ value }) => value)
      .filter((it) => textAt(it, 'kind') === kind && textAt(it, 'metadata', 'name') === name)
      .flatMap((it) => fieldOf(it, 'spec') ?? []);
  const inChartSpec = (value: Value, bases: Value[] = []): ChartReference[] => {
    const setting = (...path: string[]) =>
      textAt(value, ...path) ?? agreed(bases.map((it) => textAt(it, ...path)));
    const kind = setting('sourceRef', 'kind') ?? 'HelmRepository';
    if (kind !== 'HelmRepository') return [inFolder(value, 'chart')];
    const urls = specsOf(kind, setting('sourceRef', 'name')).map((it) => textAt(it, 'url'));
    return [
      { value, chart: setting('chart'), repository: agreed(urls), version: setting('version') },
    ];
  };

  const own = fieldOf(release, 'spec', 'chart', 'spec');
  if (own) {
    // An overlay's patch may give only the version.
    const twins = specsOf('HelmRelease', textAt(release, 'metadata', 'name'));
    return inChartSpec(
      own,
      twins.flatMap((it) => fieldOf(it, 'chart', 'spec') ?? []),
    );
  }
  const value = fieldOf(release, 'spec', 'chartRef');
  if (!value) return [];
  const [kind, name] = [textAt(value, 'kind'), textAt(value, 'name')];
  const specs = specsOf(kind, name);
  if (specs.length === 0) return [{ value, chart: name }];
  if (kind === 'HelmChart')
    return specs.flatMap((it) => inChartSpec(it)).map((it) => ({ ...it, value }));
  const chart = agreed(specs.map((it) => textAt(it, 'url')));
  return specs.map((spec) => ({
    value,
    chart: textAt(spec, 'url') ?? chart,
    version: textAt(spec, 'ref', 'semver') ?? textAt(spec, 'ref', 'tag'),
  }));
}

/** The one text that all give which give any. */
function agreed(texts: (string | undefined)[]): string | undefined {
  const [text, other] = new Set(texts.filter(Boolean));
  return other === undefined ? text : undefined;
}
