import { posix } from 'node:path';
import type { Release } from '../../../model/release.ts';
import { type ApiSymbol, moduleOf } from '../../../model/symbol.ts';
import type { Declaration } from './folder.ts';
import { parseModuleSource, type ModuleSource } from './source.ts';

/** A folder on disk, and what its files declare. */
interface Folder {
  path: string;
  declarations: Declaration[];
}

/** The module that a call means, as each release that has it names it. */
export function calleeOf(
  releases: Release[],
  source: ModuleSource,
  folder?: Folder,
): Declaration['callee'] {
  const found = releases.flatMap((release) =>
    release.symbols
      .filter(({ kind }) => kind === 'module')
      .filter((it) => (folder ? isFolderOf(release, it, folder) : isSourceOf(release, it, source)))
      .map(({ token }) => ({ token, name: release.name })),
  );
  if (found.length === 0) return undefined;
  return { tokens: found.map((it) => it.token), releases: found.map((it) => it.name) };
}

const stepsOf = (address: string) =>
  address
    .toLowerCase()
    .replace(/\.git\/?$/, '')
    .split(/[/:]/)
    .filter((step) => step && step !== '.');

/** The owner and name of the repository. A private registry's namespaces are its own. */
function repositoryOf(source: ModuleSource): { owner?: string; name?: string } {
  if (source.kind === 'git') {
    const [name, owner] = stepsOf(source.url).reverse();
    return { owner, name };
  }
  if (source.kind !== 'registry') return {};
  const [system, name, owner, host] = stepsOf(source.address).reverse();
  const isPublic = !host || /^registry\.(?:terraform\.io|opentofu\.org)$/.test(host);
  return { owner: isPublic ? owner : undefined, name: `terraform-${system}-${name}` };
}

function isSourceOf(release: Release, symbol: ApiSymbol, source: ModuleSource): boolean {
  const { owner, name } = repositoryOf(source);
  if (!name || source.kind === 'other') return false;
  const published = repositoryOf(parseModuleSource(moduleOf(symbol)?.source ?? ''));
  const hosted = repositoryOf({
    kind: 'git',
    url: release.origin?.repository ?? '',
    ref: '',
    path: '',
  });
  const owned = [published, hosted].filter((it) => it.owner);
  // Many owners have a `terraform-aws-vpc`.
  if (owner && owned[0] && !owned.some((it) => it.owner === owner && it.name === name))
    return false;
  // The release may go by another name than its repository.
  const top = name === published.name ? release.name.toLowerCase() : name;
  return leadsTo(release, symbol, [top, ...stepsOf(source.path)]);
}

/** Whether a path ends in the module's name, and then in the folder of the symbol. */
function leadsTo(release: Release, symbol: ApiSymbol, steps: string[]): boolean {
  const inner = stepsOf(moduleOf(symbol)?.path ?? '');
  const [top = '', ...rest] = steps.slice(-inner.length - 1);
  return rest.join() === inner.join() && top === release.name.toLowerCase();
}

/** A wrapper often has the name of what it wraps, so what a folder declares decides, if anything. */
function isFolderOf(release: Release, symbol: ApiSymbol, { path, declarations }: Folder): boolean {
  const steps = stepsOf(posix.normalize(path));
  if (declarations.length === 0) return leadsTo(release, symbol, steps);
  const declared = (keyword: string) =>
    declarations.filter((it) => it.keyword === keyword).map(({ labels }) => labels.join('.'));
  const resources = moduleOf(symbol)?.resources ?? [];
  const lists: [string, string[]][] = [
    ['variable', symbol.inputs.map(({ name }) => name)],
    ['output', symbol.outputs.map(({ name }) => name)],
    [
      'resource',
      resources.filter((it) => it.keyword === 'resource').map((it) => `${it.type}.${it.name}`),
    ],
  ];
  return lists.every(([keyword, own]) => declared(keyword).sort().join() === own.sort().join());
}
