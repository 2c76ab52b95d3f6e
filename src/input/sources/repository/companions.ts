import { join, posix } from 'node:path';
import { isPicture, isYaml } from '../../file-names.ts';
import { startOf } from '../files.ts';
import { isTerraformDocs, pagesIn } from './docs.ts';
import type { Tree } from '../tree/index.ts';
import { isOwnName } from './foreign.ts';

export const sampleFolders = ['config/samples', 'examples', 'example'];
const logoField = /\b(?:logoUrl|logo|icon)"?:\s*["']?([^\s"'?#]+)/g;

/** The snippets of a manual are its examples, and the Operator SDK once put samples beside CRDs. */
const samplePlace =
  /(^|\/)([\w-]*(samples?|examples?)\/|docs?\/(.*\/)?snippets\/|crds\/.*_cr\.\w+$)/;

export function isSample(path: string): boolean {
  return isYaml(path) && samplePlace.test(path);
}

/** Of an earlier release, or wrong on purpose. */
export function isUnfitSample(path: string): boolean {
  return /(\d\.\d|versioned|invalid)[^/]*\//.test(path);
}

export function samplesOf(tree: Tree): string[] {
  return sampleFolders.flatMap((folder) => tree.filesBelow(folder, isOwnName)).filter(isYaml);
}

/** Of the folders of a project's charts, the one that installs it. A chart of CRDs alone does not. */
export function ownChartAmong(folders: string[], project = ''): string | undefined {
  const outer = folders.filter(
    (folder) => !folders.some((other) => folder.startsWith(posix.join(other, 'charts/'))),
  );
  const named = (pattern: (name: string) => boolean) =>
    outer.filter((folder) => pattern(posix.basename(folder)));
  return [
    outer,
    named((name) => name === '' || name === '.'),
    named((name) => name === project),
    named((name) => name === `${project}-operator`),
    named((name) => !/\bcrds?\b/.test(name)),
  ].find((matches) => matches.length === 1)?.[0];
}

/** What Helm needs to render the CRDs of the chart in a folder. */
export function chartFilesOf(tree: Tree, chart: string): string[] {
  const inChart = (name: string) => posix.join(chart, name);
  if (!tree.hasFile(inChart('Chart.yaml'))) return [];
  const settings = ['Chart.yaml', 'values.yaml'].map(inChart).filter((path) => tree.hasFile(path));
  const helpers = tree.filesBelow(inChart('templates')).filter((path) => path.endsWith('.tpl'));
  return [...settings, ...helpers];
}

/** The pages of a docs folder, with the images of a Terraform provider, or else the logo alone. */
export function docsFilesOf(tree: Tree, docs: string | undefined): string[] {
  if (docs === undefined) return [];
  const candidates = isTerraformDocs(tree, docs)
    ? tree.filesBelow(docs)
    : tree.filesIn(docs).filter((path) => /logo[^/]*$/i.test(path));
  return [...pagesIn(tree, docs), ...candidates.filter(isPicture)];
}

/** The files that mark each of a Pulumi provider's SDKs, as patterns of git. */
export const sdkManifests = [
  ...['nodejs/package.json', 'python/setup.py', 'python/pyproject.toml', 'go.mod', 'go/go.mod'],
  ...['go/*/pulumi-plugin.json', 'dotnet/*.csproj', 'java/build.gradle', 'java/pom.xml'],
].map((path) => `sdk/${path}`);

export function sdkManifestsOf(tree: Tree): string[] {
  const packages = [...(tree.folder('sdk/go')?.folders.keys() ?? [])];
  return sdkManifests
    .flatMap((path) =>
      path.endsWith('*.csproj')
        ? tree.filesIn(posix.dirname(path)).filter((file) => file.endsWith('.csproj'))
        : path.includes('*')
          ? packages.map((name) => posix.join('sdk/go', name, posix.basename(path)))
          : path,
    )
    .filter((path) => tree.hasFile(path));
}

/** A logo is named by its address on the web, which ends in its path in the repository. */
export function logosNamedBy(tree: Tree, paths: string[]): string[] {
  return paths
    .filter((path) => /(^|\/)(schema\.\w+|Chart\.yaml|_index\.md)$/.test(path))
    .flatMap((path) =>
      [...startOf(join(tree.path, path)).matchAll(logoField)].flatMap(([, address = '']) => {
        const segments = address.split('/');
        const endings = segments.map((_, start) => segments.slice(start).join('/'));
        const places = [posix.dirname(path), '.'].flatMap((folder) =>
          endings.map((ending) => posix.join(folder, ending)),
        );
        return places.find((place) => isPicture(place) && tree.hasFile(place)) ?? [];
      }),
    );
}
