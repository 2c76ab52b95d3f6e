import { join, posix } from 'node:path';
import { startOf } from '../files.ts';
import { pagesIn } from './docs.ts';
import { filesBelow, filesIn, hasFile, ownFilesBelow } from './tree.ts';

export const sampleFolders = ['config/samples', 'examples', 'example'];
const logoField = /\b(?:logoUrl|logo|icon)"?:\s*["']?([^\s"'?#]+)/g;

export function isYaml(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function isPicture(path: string): boolean {
  return /\.(png|svg|jpe?g|gif|webp)$/i.test(path);
}

export function isSample(path: string): boolean {
  return (
    isYaml(path) &&
    /(^|\/)([\w-]*(samples?|examples?)|snippets)\/|^manifests\/|_cr\.\w+$/.test(path)
  );
}

/** Of an earlier release, or wrong on purpose. */
export function isUnfitSample(path: string): boolean {
  return /(\d\.\d|versioned|invalid)[^/]*\//.test(path);
}

export function samplesOf(root: string): string[] {
  return sampleFolders.flatMap((folder) => ownFilesBelow(root, folder)).filter(isYaml);
}

/** What Helm needs to render the CRDs of the chart in a folder. */
export function chartFilesOf(root: string, chart: string): string[] {
  const [manifest = '', values = '', templates = ''] = [
    'Chart.yaml',
    'values.yaml',
    'templates',
  ].map((name) => posix.join(chart, name));
  if (!hasFile(root, manifest)) return [];
  const helpers = filesBelow(root, templates).filter((path) => path.endsWith('.tpl'));
  return [manifest, ...(hasFile(root, values) ? [values] : []), ...helpers];
}

/** The pages of a docs folder, and the logo that lies beside them. */
export function docsFilesOf(root: string, docs: string | undefined): string[] {
  if (docs === undefined) return [];
  const logos = filesIn(root, docs).filter((path) => isPicture(path) && /logo[^/]*$/i.test(path));
  return [...pagesIn(root, docs), ...logos];
}

/** A logo is named by its address on the web, which ends in its path in the repository. */
export function logosNamedBy(root: string, paths: string[]): string[] {
  return paths
    .filter((path) => /(^|\/)(schema\.\w+|Chart\.yaml|_index\.md)$/.test(path))
    .flatMap((path) =>
      [...startOf(join(root, path)).matchAll(logoField)].flatMap(([, address = '']) => {
        const segments = address.split('/');
        const endings = segments.map((_, start) => segments.slice(start).join('/'));
        const places = [posix.dirname(path), '.'].flatMap((folder) =>
          endings.map((ending) => posix.join(folder, ending)),
        );
        return places.find((place) => isPicture(place) && hasFile(root, place)) ?? [];
      }),
    );
}
