import { type PlacedProvider, providerPaths, sitePaths } from '../site-routes.ts';
import { pageOfPath, pathBelow } from './claims.ts';

type Paths = PlacedProvider<{ name: string; releases: { version: string }[] }>['paths'];

/** What means the same in a URL and on every file system, without hiding or climbing. */
const plainSegment = /^(?!\.)[\p{L}\p{N} _.~+@,=()!'-]{1,80}(?<![. ])$/u;

/** Where below the base a claimed page is answered, and what forbids that, if anything. */
export function landingPath(
  page: string,
  base: string,
  providers: { paths: Paths }[],
): { path: string; fault?: string } {
  const path = pathBelow(pageOfPath(base), page) ?? page;
  if (isTaken(path.toLowerCase(), providers)) {
    return { path, fault: 'the site has pages of its own there' };
  }
  const isPlain = path.split('/').every((part) => plainSegment.test(part) && part !== 'index.html');
  return isPlain ? { path } : { path, fault: 'not every host can have a folder of that name' };
}

function isTaken(path: string, providers: { paths: Paths }[]): boolean {
  const folded = (taken: string) => pageOfPath(taken).toLowerCase();
  const owned = [
    ...Object.values(sitePaths).filter(Boolean),
    ...providers.flatMap(({ paths }) => [
      ...Object.values(providerPaths).map((own) => paths.root + own),
      ...paths.releases.map((release) => release.path),
    ]),
  ];
  return (
    path === '' ||
    providers.some(({ paths }) => folded(paths.root) === path) ||
    owned.some((taken) => pathBelow(folded(taken), path) !== undefined)
  );
}
