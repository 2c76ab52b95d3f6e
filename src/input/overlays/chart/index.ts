import { posix } from 'node:path';
import type { Release } from '../../../model/release.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { InputError } from '../../../model/problem.ts';
import { isVersion, normalizeVersion } from '../../../model/version.ts';
import { parseDocuments } from '../../readers/documents/parse.ts';
import { ownChartAmong } from '../../sources/repository/companions.ts';
import { addLogo, type OverlayInput } from '../overlay.ts';

/** Adds what Chart.yaml says. A chart inside a repository neither names nor numbers that. */
export function addChartFacts(release: Release, { companions, warn }: OverlayInput): void {
  const charts = companions.filter(({ path }) => posix.basename(path) === 'Chart.yaml');
  const folder = ownChartAmong(charts.map(({ path }) => posix.dirname(path)));
  const file = charts.find(({ path }) => posix.dirname(path) === folder);
  if (!file) return;
  try {
    const [chart] = parseDocuments(file, file.text(), warn);
    const textOf = (key: string) => chart?.text(key)?.trim();
    const [name, version, description] = ['name', 'version', 'description'].map(textOf);
    const [home, icon] = ['home', 'icon'].map(textOf);
    const isRoot = file.path === 'Chart.yaml';
    // "A Helm chart for …" says nothing of the operator whose repository holds the chart.
    if (description && (isRoot || !/\bchart\b/i.test(description)))
      release.description ??= description;
    if (home && /^https?:\/\//.test(home)) release.homepage ??= home;
    if (icon) addLogo(release, fileAt(icon, file, companions));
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
function fileAt(icon: string, chart: SourceFile, companions: SourceFile[]): SourceFile | undefined {
  const address = icon.replace(/^file:\/\/|[?#].*/g, '');
  const beside = posix.join(posix.dirname(chart.path), address);
  return companions
    .filter(({ path }) => path === beside || address.endsWith(`/${path}`))
    .sort((left, right) => right.path.length - left.path.length)[0];
}
