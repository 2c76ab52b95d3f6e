import { posix } from 'node:path';
import type { Release } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { InputError } from '../../../model/problem.ts';
import { isVersion, normalizeVersion } from '../../../model/version.ts';
import { parseDocuments } from '../../readers/documents/parse.ts';
import type { OverlayInput } from '../overlay.ts';

/** Adds what Chart.yaml says. A chart inside a repository neither names nor numbers that. */
export function addChartFacts(release: Release, { companions, warn }: OverlayInput): void {
  const charts = companions.filter(({ path }) => posix.basename(path) === 'Chart.yaml');
  const file = charts.length === 1 ? charts[0] : charts.find(({ path }) => path === 'Chart.yaml');
  if (!file) return;
  try {
    const [chart] = parseDocuments(file, file.text(), warn);
    const [name, version, description, home, icon] = [
      'name',
      'version',
      'description',
      'home',
      'icon',
    ].map((key) => chart?.text(key)?.trim());
    const isRoot = file.path === 'Chart.yaml';
    // "A Helm chart for …" says nothing of the operator whose repository holds the chart.
    if (description && (isRoot || !/\bchart\b/i.test(description)))
      release.description ??= description;
    if (home && /^https?:\/\//.test(home)) release.homepage ??= home;
    const logo = icon && logoOf(icon, file, companions);
    if (logo) release.logo = logo;
    if (!isRoot) return;
    if (name) release.name = name;
    // Charts that get their version when they are packaged have 0.0.0 until then.
    if (version && isVersion(version) && !/^v?0\.0\.0\b/.test(version)) {
      release.version = normalizeVersion(version);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    error.problems.forEach(warn);
  }
}

/** Nothing is downloaded, so an address counts only if it ends in the path of a file that is here. */
function logoOf(icon: string, chart: SourceFile, companions: SourceFile[]): Release['logo'] {
  const address = icon.replace(/^file:\/\/|[?#].*/g, '');
  const extension = /\.(svg|png|jpe?g|webp|gif)$/i.exec(address)?.[1]?.toLowerCase();
  const beside = posix.join(posix.dirname(chart.path), address);
  const bytes = companions
    .filter(({ path }) => path === beside || address.endsWith(`/${path}`))
    .sort((left, right) => right.path.length - left.path.length)[0]
    ?.bytes?.();
  return extension && bytes
    ? { extension, base64: Buffer.from(bytes).toString('base64') }
    : undefined;
}
