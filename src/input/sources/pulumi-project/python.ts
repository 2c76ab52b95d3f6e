import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { asText, at, entriesOf, itemsOf } from '../../readers/documents/values.ts';
import { canonical } from '../pypi.ts';
import { type Registry, registryKey } from '../registries.ts';
import { type Dependency, findAllUp, findUp, readJson } from './manifests.ts';
import { type Index, indexAt, inOrder, sourcesIn, uvIndexes } from './python-indexes.ts';
import { parseRequirement, readRequirements } from './requirements.ts';
import { readToml } from './toml.ts';

const manifests = ['pyproject.toml', 'Pipfile'];
const lockFiles = ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock'];

/** Those of pyproject.toml or a Pipfile, else those of requirements.txt. */
export function pythonDependencies(program: string, options: unknown): Dependency[] {
  const nearest = findUp(program, ...manifests, 'requirements.txt');
  if (nearest === undefined) return [];
  const folder = dirname(nearest);
  const toolchain = asText(at(options, 'toolchain'));
  const list = [join(folder, 'requirements.txt')].find(existsSync);
  const listed = readRequirements(list);
  // A workspace's root sets indexes and sources for its members.
  const settings = findAllUp(folder, ...manifests, 'uv.toml').map((file) => {
    const project = readToml(file);
    const uv = basename(file) === 'uv.toml' ? project : at(project, 'tool', 'uv');
    const indexes = [...uvIndexes(uv, dirname(file)), ...sourcesIn(project, dirname(file))];
    return { file, project, indexes, sources: entriesOf(at(uv, 'sources')) };
  });
  const indexes = [...settings.flatMap((it) => it.indexes), ...listed.indexes];
  const own = settings.filter(({ file }) => dirname(file) === folder);
  const declared = own.flatMap(({ project, file }) => declaredIn(project, file, indexes));
  // Groups often hold only tools, beside a requirements.txt that has the providers.
  const hasList = own.some(({ project }) => hasOwnList(project));
  const usesPip = toolchain === 'pip' && list !== undefined;
  const dependencies = usesPip ? listed.direct : [...declared, ...(hasList ? [] : listed.direct)];
  const locked = usesPip ? undefined : lockedFor(own[0]?.project, folder, toolchain, indexes);
  const sources = settings.flatMap((it) => it.sources);

  return dependencies.map((dependency) => {
    const isSame = ({ name }: Dependency) => name === dependency.name;
    const inLock = locked?.filter(isSame) ?? [];
    const entries = inLock.length > 0 ? inLock : [dependency, ...listed.pins.filter(isSame)];
    // A lock file can hold one version for each platform or Python.
    const versions = new Set(entries.flatMap(({ version }) => version ?? []));
    const source = sources.find(([name]) => canonical(name) === dependency.name)?.[1];
    const all = [...entries, dependency, originOf(source, indexes)];
    return {
      ...dependency,
      version: versions.size === 1 ? [...versions][0] : dependency.version,
      isElsewhere: all.some(({ isElsewhere }) => isElsewhere),
      usesPulumi: entries.some(({ usesPulumi }) => usesPulumi),
      registries: all.find(({ registries }) => registries)?.registries ?? inOrder(indexes),
    };
  });
}

function hasOwnList(project: unknown): boolean {
  return (
    itemsOf(at(project, 'project', 'dependencies')).length > 0 ||
    !!(at(project, 'tool', 'poetry', 'dependencies') ?? at(project, 'packages'))
  );
}

function declaredIn(project: unknown, file: string, indexes: Index[]): Dependency[] {
  const valuesOf = (...keys: string[]) => entriesOf(at(project, ...keys)).map(([, it]) => it);
  const lines = [
    at(project, 'project', 'dependencies'),
    ...valuesOf('dependency-groups'),
    at(project, 'tool', 'uv', 'dev-dependencies'),
    ...valuesOf('tool', 'pdm', 'dev-dependencies'),
  ].flatMap(itemsOf);
  const tables = [
    at(project, 'tool', 'poetry', 'dependencies'),
    at(project, 'tool', 'poetry', 'dev-dependencies'),
    ...valuesOf('tool', 'poetry', 'group').map((group) => at(group, 'dependencies')),
    at(project, 'packages'),
    at(project, 'dev-packages'),
  ].flatMap((table) => dependenciesInTable(table, file, indexes));
  const required = lines.flatMap((line) => parseRequirement(asText(line) ?? '', file) ?? []);
  // Poetry's table may only add a source to what the standard list asks for.
  const tableOf = (name: string) => tables.find((it) => it.name === name);
  return [
    ...required.map((it) => ({
      ...tableOf(it.name),
      ...it,
      isElsewhere: it.isElsewhere || tableOf(it.name)?.isElsewhere,
    })),
    ...tables.filter(({ name }) => required.every((it) => it.name !== name)),
  ];
}

/** As Poetry and Pipenv list them. To Poetry, a bare version is an exact one. */
function dependenciesInTable(table: unknown, file: string, indexes: Index[]): Dependency[] {
  return entriesOf(table).flatMap(([name, entry]) => {
    const range = asText(at(entry, 'version') ?? entry)?.replace(/^\d/, '==$&') ?? '';
    const dependency = parseRequirement(`${name} ${range}`, file);
    return dependency ? [{ ...dependency, ...originOf(entry, indexes) }] : [];
  });
}

const locationKeys = ['git', 'path', 'url', 'file', 'workspace'];

/** What a table, or a list of one for each platform, says of where a package comes from. */
function originOf(entry: unknown, indexes: Index[]): Partial<Dependency> {
  const tables = [entry].flat();
  const named = tables.map((it) => asText(at(it, 'index') ?? at(it, 'source'))).find(Boolean);
  const index = named && indexes.find(({ name }) => name?.toLowerCase() === named.toLowerCase());
  // An index that the project does not define has no address, and no other may stand in for it.
  const unknown = named?.toLowerCase() === 'pypi' ? {} : { url: '' };
  return {
    isElsewhere: tables.some((table) => locationKeys.some((key) => at(table, key))),
    registries: named ? [index || unknown] : undefined,
  };
}

function lockedFor(
  project: unknown,
  folder: string,
  toolchain: string | undefined,
  indexes: Index[],
): Dependency[] | undefined {
  const file = findUp(folder, `${toolchain}.lock`) ?? findUp(folder, ...lockFiles);
  if (file === undefined) return undefined;
  const locked =
    basename(file) === 'Pipfile.lock'
      ? entriesOf(readJson(file))
          .filter(([group]) => group !== '_meta')
          .flatMap(([, table]) => dependenciesInTable(table, file, indexes))
      : itemsOf(at(readToml(file), 'package')).map((entry) => lockEntry(entry, file, indexes));
  const ownName = canonical(asText(at(project, 'project', 'name')) ?? '');
  const isMember = locked.some(({ name, isElsewhere }) => name === ownName && isElsewhere);
  return dirname(file) === folder || isMember ? locked : undefined;
}

function lockEntry(entry: unknown, file: string, indexes: Index[]): Dependency {
  const [source, needs] = [at(entry, 'source'), at(entry, 'dependencies')];
  // Poetry calls another index than PyPI `legacy`.
  const address = asText(at(source, at(source, 'type') === 'legacy' ? 'url' : 'registry'));
  const isCore = (need: unknown) =>
    /^pulumi(?![\w.-])/.test(asText(at(need, 'name') ?? need) ?? '');
  return {
    name: canonical(asText(at(entry, 'name')) ?? ''),
    file,
    version: asText(at(entry, 'version')),
    isElsewhere: source ? !address : originOf(entry, indexes).isElsewhere,
    usesPulumi: !!at(needs, 'pulumi') || itemsOf(needs).some(isCore),
    registries: address ? [lockedIndex(address, dirname(file), indexes)] : undefined,
  };
}

/** A lock file leaves out the credentials, which the project's own entry for the index may have. */
function lockedIndex(address: string, folder: string, indexes: Index[]): Registry {
  const index = indexAt(address, folder, address.includes('://') ? undefined : 'files');
  const [key] = registryKey([index.url]);
  return indexes.find(({ url }) => registryKey([url])[0] === key) ?? index;
}
