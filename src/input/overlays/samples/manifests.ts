import { isDeepStrictEqual } from 'node:util';
import { dump } from 'js-yaml';
import { lazy } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { JsonValue } from '../../../model/property.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { isRecord } from '../../readers/documents/values.ts';
import { parseYaml, partsOf, type Part } from '../../readers/documents/yaml.ts';
import { literalOf } from '../../readers/kubernetes/literals.ts';
import { lineOf, positionsIn, type Path } from './positions.ts';

export type JsonObject = Record<string, JsonValue>;

/** One Kubernetes object in a file. */
export interface Manifest {
  file: SourceFile;
  apiVersion: string;
  kind: string;
  data: JsonObject;
  /** As it is written, with its comments. */
  code: string;
  /** The line of the file, counted from 1. */
  lineAt(path: Path): number;
}

/** Each document is parsed by itself, so that a broken one costs no other. */
export function manifestsIn(file: SourceFile): { manifests: Manifest[]; unreadable: Part[] } {
  const manifests: Manifest[] = [];
  const unreadable: Part[] = [];
  for (const part of partsOf(file.text())) {
    // A CRD is no sample, and is slow to parse.
    if (/^kind: CustomResourceDefinition\b/m.test(part.text)) continue;
    try {
      const [document] = parseYaml(part.text, file.label);
      manifests.push(...manifestsOf(literalOf(document, undefined), part, file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const line = Number(/^line (\d+)/.exec(error.problems[0]?.place ?? '')?.[1] ?? 1);
      unreadable.push({ text: part.text, line: part.line + line - 1 });
    }
  }
  return { manifests, unreadable };
}

function manifestsOf(document: JsonValue, { text, line }: Part, file: SourceFile): Manifest[] {
  const positions = lazy(() => positionsIn(text));
  function visit(data: JsonValue, at: Path): Manifest[] {
    if (!isRecord(data)) return [];
    const { apiVersion, kind, items } = data;
    if (typeof apiVersion !== 'string' || typeof kind !== 'string') return [];
    if (kind.endsWith('List') && Array.isArray(items)) {
      const implied: JsonObject = kind === 'List' ? {} : { apiVersion, kind: kind.slice(0, -4) };
      return items.flatMap((item, index) =>
        isRecord(item) ? visit({ ...implied, ...item }, [...at, 'items', index]) : [],
      );
    }
    const lineIn = (path: Path) => lineOf(text, positions(), [...at, ...path]);
    const written = at.length > 0 ? itemAt(text.split('\n'), lineIn([])) : text;
    const standsAlone = at.length === 0 ? !/\.json$/i.test(file.path) : isWhole(written, data);
    const code = (standsAlone ? written : dump(data)).replace(/^\s*\n/, '').trimEnd();
    return [{ file, apiVersion, kind, data, code, lineAt: (path) => line + lineIn(path) }];
  }
  return visit(document, []);
}

/** The item of a list that starts on a line, with the comments above it and without its indent. */
function itemAt(lines: string[], start: number): string {
  const indent = /^ *- +/.exec(lines[start] ?? '')?.[0].length ?? 0;
  const above = lines.slice(0, start);
  const isHeading = (line: string) => /^ *#/.test(line) && line.indexOf('#') < indent;
  const comments = above.slice(above.findLastIndex((line) => !isHeading(line)) + 1);
  const rest = lines.slice(start);
  const end = rest.findIndex((line, at) => at > 0 && line.slice(0, indent).trim() !== '');
  const own = rest.slice(0, end < 0 ? undefined : end).map((line) => line.slice(indent));
  return [...comments.map((line) => line.trim()), ...own].join('\n');
}

/** An item may lean on its list, for an anchor or for its kind. */
function isWhole(code: string, data: JsonObject): boolean {
  try {
    return isDeepStrictEqual(literalOf(parseYaml(code, '')[0], undefined), data);
  } catch {
    return false;
  }
}
