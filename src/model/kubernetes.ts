/** One API version of a kind. Absent facts are those that the source did not carry. */
export interface KubernetesKind {
  /** Empty for the core group. */
  group: string;
  version: string;
  /** The server's own code defines it, and has rules that no schema shows. */
  isBuiltIn?: true;
  scope?: 'Namespaced' | 'Cluster';
  plural?: string;
  /** Absent when it is the kind in lower case. */
  singular?: string;
  /** Absent when it is the kind followed by `List`. */
  listKind?: string;
  shortNames?: string[];
  categories?: string[];
  served?: boolean;
  storage?: boolean;
  /** A custom resource can have `status` and `scale`. */
  subresources?: string[];
  /** The JSON paths of the wanted replicas, the present ones and the selector, where given. */
  scalePaths?: string[];
  /** No field is pruned, whatever the schema declares. */
  preservesUnknownFields?: boolean;
  /** A webhook converts objects between API versions. */
  hasConversionWebhook?: boolean;
  columns?: PrinterColumn[];
  /** JSON paths that a field selector can use. */
  selectableFields?: string[];
}

export interface PrinterColumn {
  name: string;
  type: string;
  jsonPath: string;
  description?: string;
  /** Shown by `kubectl get -o wide` only. */
  wide?: boolean;
}

/** Each opens a last part of a field's description: what the schema says of its elements. */
export const elementLabels = { list: 'Each item: ', map: 'Each value: ' };

export function withoutElementNotes(description = ''): string {
  const starts = Object.values(elementLabels).map((label) => description.indexOf(`\n\n${label}`));
  return description.slice(0, Math.min(...starts.filter((start) => start >= 0)));
}

/** The fields that every object has. */
export const envelope = ['apiVersion', 'kind', 'metadata'];

const label = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';
const subdomain = `${label}(?:\\.${label})*`;
const word = '[A-Za-z0-9](?:[-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?';
// The server checks it with a letter in place of a last dash and of the character before that.
const prefix = `${subdomain}|(?:${subdomain}(?:\\.|-*))?.-`;

/** Patterns for the parts of names, keys and labels in metadata. */
export const nameForms = { label, subdomain, word, prefix };
