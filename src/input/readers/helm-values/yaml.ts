import { parseAllDocuments, visit, type Document, type LineCounter } from 'yaml';
import type { JsonValue } from '../../../model/property.ts';
import { remembering } from '../../../values/remembering.ts';

/** Helm reads YAML 1.1 without its dates and times, and lets the last of two equal keys win. */
export function parseAsHelm(text: string, lineCounter?: LineCounter): Document[] {
  const options = { version: '1.1', uniqueKeys: false, prettyErrors: false } as const;
  const documents = parseAllDocuments(text, { ...options, logLevel: 'error', lineCounter });
  for (const document of documents) {
    visit(document, {
      Scalar(role, node) {
        const { value, format, source } = node;
        const isText =
          (role === 'key' && typeof value === 'boolean') ||
          (typeof value === 'number' && !Number.isFinite(value)) ||
          value instanceof Date ||
          format === 'TIME';
        if (isText) node.value = source;
      },
    });
  }
  return documents;
}

/** Throws where aliases lead nowhere, in a circle or to too many values. */
export function valueOf(document: Document): JsonValue {
  return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 10_000 }))) as JsonValue;
}

/** The value of commented-out YAML, if it is sound. Callers share it, and must not change it. */
export const valueIn = remembering((text): JsonValue | undefined => {
  const [document] = parseAsHelm(text);
  try {
    return document?.errors.length === 0 ? valueOf(document) : undefined;
  } catch {
    return undefined;
  }
});
