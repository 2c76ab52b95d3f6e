import path from 'node:path';
import { listEntries, startIfAllowed } from './differences.ts';

// The marker of provdoc 0.1 lists no files, and a later one may be damaged. These are the shapes
// of what 0.1 wrote, so they do not follow `routes/`.

const byName = [
  /^(\.nojekyll|\.provdoc-shard\.json)$/,
  /^assets\/[\w-]+-[A-Z2-7]{8}\.(js|css|woff2|svg)$/,
  /^assets\/(compare-[0-9a-f]{8}\.js|image-[0-9a-f]{16}\.\w+)$/,
  /^pagefind\/(pagefind\.js|pagefind-entry\.json|wasm\.\w+\.pagefind|.+\.pf_[a-z]+)$/,
  /^([^/]+\/[^/]+\/)?search\/names\/(manifest|[0-9a-f]{8}-\d+)\.bin$/,
];

/** A file of the first shape is the site's if the second names a page of the site. */
const byPage: [file: RegExp, page: string][] = [
  [/^(.*\/)index\.md$/, '$1index.html'],
  [/^(llms\.txt|sitemap(-\d+)?\.xml)$/, 'index.html'],
  [/^([^/]+\/)(versions|removed|guides)\.json$/, '$1index.html'],
  [/^([^/]+\/changelog\/)feed\.xml$/, '$1index.html'],
  [/^([^/]+\/changes\/[^/]+\/)filter\.json$/, '$1index.html'],
  [
    /^([^/]+\/[^/]+\/)((navigation|places|inventory)\.json|model\.json\.gz|llms\.txt)$/,
    '$1index.html',
  ],
  [/^([^/]+\/[^/]+\/)schemas\/[^/]+\/[^/]+_[^/]+\.json$/, '$1index.html'],
];

const pageStart =
  /^<!DOCTYPE html><html lang="en"( data-base="|><head><meta charset="utf-8"><meta http-equiv="refresh" content="0; url=[^"]*\/latest\/")/;
const robots = /^User-agent: \*\s+Allow: \/\s+(Sitemap: \S+\s*)?$/;

/** The files of a site whose marker does not list them. One that is in doubt is the user's. */
export function recogniseOwnFiles(dir: string): string[] {
  const entries = listEntries(dir, (folder) => !folder.startsWith('.'));
  const files = new Set(entries.filter(({ kind }) => kind === 'file').map(({ file }) => file));
  const says = (file: string, text: RegExp) => text.test(startIfAllowed(path.join(dir, file)));
  const pages = new Set(
    [...files].filter((file) => /(^404|(^|\/)index)\.html$/.test(file) && says(file, pageStart)),
  );
  // A page of the format `mdx` lies in a release's folder, beside its data.
  const isMdx = (stem: string) =>
    stem.split('/').length > 2 && files.has(`${stem}.mdx`) && files.has(`${stem}.json`);
  return [...files].filter(
    (file) =>
      pages.has(file) ||
      byName.some((name) => name.test(file)) ||
      byPage.some(([name, page]) => name.test(file) && pages.has(file.replace(name, page))) ||
      (file === 'robots.txt' && says(file, robots)) ||
      isMdx(file.replace(/\.(mdx|json)$/, '')),
  );
}
