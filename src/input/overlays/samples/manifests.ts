import { isDeepStrictEqual } from 'node:util';
import { dump, YAMLException } from 'js-yaml';
import type { JsonValue } from '../../../model/property.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { textAt, toJson, type Value } from '../../../values/tree.ts';
import { readYaml } from '../../../values/yaml.ts';
import { partsOf, type Part } from '../../readers/documents/yaml.ts';
import { describesChart } from '../../readers/documents/helm.ts';
import { kubectlDialect, objectsIn } from '../../readers/kubernetes/manifests.ts';

type JsonObject = Record<string, JsonValue>;

/** One Kubernetes object in a file. */
export interface Manifest {
  file: SourceFile;
  apiVersion: string;
  kind: string;
  value: Value;
  data: JsonObject;
  /** As it is written, with its comments. */
  code: string;
}

/** Each document is parsed by itself, so that a broken one costs no other. */
export function manifestsIn(file: SourceFile): { manifests: Manifest[]; unreadable: Part[] } {
  const manifests: Manifest[] = [];
  const unreadable: Part[] = [];
  for (const part of partsOf(file.text())) {
    // A CRD is no sample, and is slow to parse.
    if (/^kind: CustomResourceDefinition\b/m.test(part.text)) continue;
    // The same holds for a chart's values.
    if (describesChart(file.path) && !/^kind:/m.test(part.text)) continue;
    try {
      const [document] = readYaml(part.text, {
        firstLine: part.line,
        dialect: kubectlDialect,
        isStrict: true,
      });
      if (document?.kind === 'object') manifests.push(...manifestsOf(document, part, file));
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      unreadable.push({ text: part.text, line: part.line + (error.mark?.line ?? 0) });
    }
  }
  return { manifests, unreadable };
}

function manifestsOf(document: Value, { text, line }: Part, file: SourceFile): Manifest[] {
  return objectsIn(document).flatMap((value) => {
    const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) => textAt(value, key));
    if (apiVersion === undefined || kind === undefined) return [];
    const data = toJson(value) as JsonObject;
    const isItem = value !== document;
    const written = isItem ? itemAt(text.split('\n'), value.line - line) : text;
    const standsAlone = isItem ? isWhole(written, data) : !/\.json$/i.test(file.path);
    const code = (standsAlone ? written : dump(data)).replace(/^\s*\n/, '').trimEnd();
    return [{ file, apiVersion, kind, value, data, code }];
  });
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

/** A part of a text may lean on the rest, for an anchor or for its kind. */
export function isWhole(code: string, data: JsonObject): boolean {
  try {
    return isDeepStrictEqual(readYaml(code, { dialect: kubectlDialect }).map(toJson), [data]);
  } catch {
    return false;
  }
}
