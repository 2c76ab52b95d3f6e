import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { InputError } from '../../../model/problem.ts';
import { isVersion } from '../../../model/version.ts';
import { asText } from '../../readers/documents/values.ts';
import { displayPath, readText } from '../files.ts';
import { canonical } from '../pypi.ts';
import { at, type Dependency, entriesOf, findUp, itemsOf } from './manifests.ts';

/** Those of pyproject.toml, else those of requirements.txt. */
export function pythonDependencies(folder: string): Dependency[] {
  const nearest = findUp(folder, ['pyproject.toml', 'requirements.txt']);
  if (nearest === undefined) return [];
  const file = join(dirname(nearest), 'pyproject.toml');
  const project = existsSync(file) ? readToml(file) : undefined;
  const declared = declaredIn(project, file);
  const list = join(dirname(nearest), 'requirements.txt');
  const listed = existsSync(list) ? requirementsIn(list) : [];
  if (declared.length === 0) return directAmong(listed);

  const locked = lockedFor(project, dirname(file)) ?? listed;
  return declared.map((dependency) => {
    const [entry, ...others] = locked.filter(({ name }) => name === dependency.name);
    // A lock file can hold one version for each platform or Python.
    const isSettled = others.every(({ version }) => version === entry?.version);
    return {
      ...dependency,
      version: dependency.version ?? (isSettled ? entry?.version : undefined),
      isElsewhere: dependency.isElsewhere || entry?.isElsewhere,
      usesPulumi: entry?.usesPulumi,
    };
  });
}

function declaredIn(project: unknown, file: string): Dependency[] {
  const poetry = entriesOf(at(project, 'tool', 'poetry', 'dependencies')).map(
    // To Poetry, a bare version is an exact one.
    ([name, range]) => `${name} ${asText(range)?.replace(/^\d/, '==$&') ?? ''}`,
  );
  return [...itemsOf(at(project, 'project', 'dependencies')), ...poetry].flatMap(
    (line) => parseRequirement(asText(line) ?? '', file) ?? [],
  );
}

function lockedFor(project: unknown, folder: string): Dependency[] | undefined {
  const file = findUp(folder, ['uv.lock', 'poetry.lock']);
  if (file === undefined) return undefined;
  const locked = itemsOf(at(readToml(file), 'package')).map((entry) => {
    const [source, needs] = [at(entry, 'source'), at(entry, 'dependencies')];
    return {
      name: canonical(asText(at(entry, 'name')) ?? ''),
      file,
      version: asText(at(entry, 'version')),
      // Poetry calls another index than PyPI `legacy`.
      isElsewhere: !!source && !at(source, 'registry') && at(source, 'type') !== 'legacy',
      usesPulumi: !!at(needs, 'pulumi') || itemsOf(needs).some((it) => at(it, 'name') === 'pulumi'),
    };
  });
  const ownName = canonical(asText(at(project, 'project', 'name')) ?? '');
  const isMember = locked.some(({ name, isElsewhere }) => name === ownName && isElsewhere);
  return dirname(file) === folder || isMember ? locked : undefined;
}

/** `via` has what pip-compile and uv note below a requirement: who asks for it. */
type Requirement = Dependency & { via: string[] };

function requirementsIn(file: string, seen = new Set<string>()): Requirement[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const entries = readText(file)
    .replace(/\\\r?\n/g, ' ')
    .split(/\n(?![ \t]+#)/);
  return entries.flatMap((entry) => {
    const line = entry.replace(/(^|\s)#.*/s, '').trim();
    const included = /^(?:-r|--requirement)[\s=]*(?!\w+:\/\/)([^\s=].*)/.exec(line)?.[1];
    if (included) return requirementsIn(resolve(dirname(file), included), seen);
    const requirement = parseRequirement(line, file);
    const via = /# via\s(.*)/s.exec(entry)?.[1]?.match(/[^\s#,]+/g) ?? [];
    return requirement ? [{ ...requirement, via: via.map(canonical) }] : [];
  });
}

function directAmong(requirements: Requirement[]): Dependency[] {
  const names = new Set(requirements.map(({ name }) => name));
  return requirements.filter(({ via }) => via.length === 0 || via.some((it) => !names.has(it)));
}

function parseRequirement(line: string, file: string): Dependency | undefined {
  const location = /^(?:(?:-e|--editable)[\s=]+)?(?!-)([^\s@]*\/\S*)$/.exec(line)?.[1];
  if (location) return { name: location, file, isElsewhere: true };
  const [, name, range = ''] = /^([a-z\d][\w.-]*)\s*(?:\[.*?\])?([^;]*)/i.exec(line.trim()) ?? [];
  if (name === undefined) return undefined;
  const version = /^[\s(]*===?\s*([\w.!+-]+)[\s)]*(?:$|--)/.exec(range)?.[1];
  return {
    name: canonical(name),
    file,
    version: version && isVersion(version) ? version : undefined,
    isElsewhere: range.trim().startsWith('@'),
  };
}

function readToml(path: string): unknown {
  try {
    return parse(readText(path));
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const [file, place] = [displayPath(path), `line ${cause.line}, column ${cause.column}`];
    throw new InputError({ file, place, message: 'This is not valid TOML.' }, { cause });
  }
}
