import { dirname, resolve } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { isVersion } from '../../../model/version.ts';
import { displayPath, readText } from '../files.ts';
import { canonical } from '../pypi.ts';
import type { Dependency } from './manifests.ts';
import { type Index, indexAt, noIndex } from './python-indexes.ts';

/** `via` has what pip-compile and uv note below a requirement: who asks for it. */
type Requirement = Dependency & { via: string[] };

interface Requirements {
  direct: Dependency[];
  /** All that may give a version, constraints included. */
  pins: Dependency[];
  indexes: Index[];
}

/** A requirements.txt with the files that it includes. */
export function readRequirements(path: string | undefined): Requirements {
  const asked: Requirement[] = [];
  const constraints: Requirement[] = [];
  let indexes: Index[] = [];
  const seen = new Set<string>();

  function read(file: string, into: Requirement[]): void {
    const visit = `${into === asked} ${file}`;
    if (seen.has(visit)) return;
    seen.add(visit);
    const folder = dirname(file);
    for (const entry of readText(file)
      .replace(/\r\n?/g, '\n')
      .replaceAll('\\\n', ' ')
      .split(/\n(?![ \t]+#)/)) {
      const line = entry.replace(/(^|\s)#.*/s, '').trim();
      const requirement = parseRequirement(line, file);
      const via = /# via\s(.*)/s.exec(entry)?.[1]?.match(/[^\s#,]+/g) ?? [];
      if (requirement) into.push({ ...requirement, via: via.map(canonical) });
      for (const [option, value] of optionsIn(line)) {
        if (/^(-r|--requirement|-c|--constraint)$/.test(option)) {
          if (value.includes('://')) throw remoteList(file);
          read(resolve(folder, value), /^--?r/.test(option) ? asked : constraints);
        } else if (/^(-i|--index-url|--pypi-url)$/.test(option)) {
          indexes = indexes.filter((index) => index.role !== 'main' || index === noIndex);
          indexes.push({ ...indexAt(value, folder), role: 'main' });
        } else if (/^(-f|--find-links)$/.test(option)) {
          indexes.push({ ...indexAt(value, folder, 'files'), role: 'extra' });
        } else if (option === '--extra-index-url') {
          indexes.push({ ...indexAt(value, folder), role: 'extra' });
        } else if (option === '--no-index') {
          indexes.push(noIndex);
        }
      }
    }
  }

  if (path !== undefined) read(path, asked);
  const names = new Set(asked.map(({ name }) => name));
  const direct = asked.filter(({ via }) => via.length === 0 || via.some((it) => !names.has(it)));
  return { direct, pins: [...asked, ...constraints], indexes };
}

function optionsIn(line: string): [option: string, value: string][] {
  if (!line.startsWith('-')) return [];
  const options = line.matchAll(/(?<!\S)(--[\w-]+|-\w)(?:[\s=]*(?:["'](.*?)["']|([^\s-]\S*)))?/g);
  return Array.from(options, ([, option = '', quoted, bare]) => [option, quoted ?? bare ?? '']);
}

function remoteList(file: string): InputError {
  return new InputError({
    file: displayPath(file),
    message: 'This file includes another by its URL, which may set versions and an index.',
    hint: 'Save that file in the project, and include it by its path.',
  });
}

export function parseRequirement(line: string, file: string): Dependency | undefined {
  const location = /^(?:(?:-e|--editable)[\s=]+)?(?!-)([^\s@]*\/\S*)$/.exec(line)?.[1];
  if (location) return { name: location, file, isElsewhere: true };
  const [, name, range = ''] = /^([a-z\d][\w.-]*)\s*(?:\[.*?\])?([^;]*)/i.exec(line.trim()) ?? [];
  if (name === undefined) return undefined;
  const version = /^[\s(]*===?\s*([\w.!+-]+)[\s)]*(?:$|--)/.exec(range)?.[1];
  return {
    name: canonical(name),
    file,
    version: version && isVersion(version) ? version : undefined,
    isElsewhere: range.trim().startsWith('@') || /\.(whl|zip|tar\.gz)$/.test(name),
  };
}
