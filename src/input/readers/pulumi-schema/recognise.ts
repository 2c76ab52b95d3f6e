import type { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import { isToken } from './tokens.ts';

const memberSections = ['resources', 'functions', 'types'];

const structuralKeys = [...memberSections, 'provider', 'config', 'language'];

/**
 * A `name` beside `resources` or `types` also describes a package.json, a Pulumi program and Helm
 * values. So unless its file is called a schema, a document must hold something that only a schema has.
 */
export function isSchema(document: Mapping): boolean {
  const { raw } = document;
  const isNamed = document.has('name');
  const isDistinctive =
    memberSections.some((section) => keysOf(raw[section]).some(isToken)) ||
    keysOf(raw.provider).includes('inputProperties') ||
    keysOf(raw.meta).includes('moduleFormat') ||
    (keysOf(raw.config).includes('variables') && !document.has('runtime'));
  if (!isCalledSchema(document.file.path)) return isNamed && isDistinctive;
  return isDistinctive || (isNamed && structuralKeys.some((key) => document.has(key)));
}

/** The same judgement for text that does not parse. */
export function resemblesSchema(path: string, text: string): boolean {
  return isCalledSchema(path) || /\b(?:inputProperties|moduleFormat)["']?:|#\/types\//.test(text);
}

function isCalledSchema(path: string): boolean {
  return /(?:^|\/)schema\.(?:json|ya?ml)$/i.test(path);
}

function keysOf(value: unknown): string[] {
  return isRecord(value) ? Object.keys(value) : [];
}
