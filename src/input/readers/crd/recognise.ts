import type { Warn } from '../../../model/problem.ts';
import { remembered } from '../../remembered.ts';
import { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import type { DocumentFile } from '../reader.ts';

const definitionKinds: unknown[] = ['CustomResourceDefinition', 'CompositeResourceDefinition'];

/** The definitions that a document is or lists. Any other object is passed over. */
export function definitionsIn(document: Mapping): Mapping[] {
  const { kind, items } = document.raw;
  if (definitionKinds.includes(kind)) return isPatch(document) ? [] : [document];
  if (!Array.isArray(items)) return [];
  if (kind === 'List') return document.mappings('items').flatMap(definitionsIn);
  const itemKind = definitionKinds.find((name) => kind === `${String(name)}List`);
  if (!itemKind) return [];
  const { apiVersion } = document.raw;
  return document
    .mappings('items')
    .map((item) => item.withContent({ apiVersion, kind: itemKind, ...item.raw }));
}

/**
 * A file's documents as other readers are shown them. They have no use for what a definition says,
 * so an unchanged file that holds nothing else is not parsed.
 */
export function withoutBodies({ file, documents }: DocumentFile, warn: Warn): Mapping[] {
  const kinds = remembered('only definitions', [file], () =>
    documents().every(isDefinition) ? documents().map(({ raw }) => raw.kind) : undefined,
  );
  return kinds?.map((kind) => new Mapping({ kind }, { file, warn })) ?? documents();
}

function isDefinition(document: Mapping): boolean {
  const { kind, spec } = document.raw;
  return definitionKinds.includes(kind) && isRecord(spec) && !isPatch(document);
}

/** A Kustomize patch has the kind of a definition, but defines nothing. */
function isPatch(definition: Mapping): boolean {
  const spec = definition.mapping('spec');
  return definition.has('metadata') && !['group', 'names', 'versions'].some((key) => spec.has(key));
}

export function isComposite(definition: Mapping): boolean {
  return definition.raw.kind === 'CompositeResourceDefinition';
}

export function resemblesDefinition(_path: string, text: string): boolean {
  return /\bkind["']? {0,9}:\s{0,9}["']?(?:Custom|Composite)ResourceDefinition/.test(text);
}
