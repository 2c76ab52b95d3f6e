import {
  CORE_SCHEMA,
  NOT_RESOLVED,
  YAMLException,
  boolCoreTag,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mapTag,
  mergeTag,
  type ScalarTagDefinition,
} from 'js-yaml';
import { InputError } from '../../../model/problem.ts';
import { withLf } from '../../../model/text.ts';
import { maxAliasedValues } from '../../../values/yaml.ts';
import { maxNesting } from '../../../values/tree.ts';
import { nestingError } from '../nesting.ts';
import { helmTemplateFault, isHelmTemplate } from './helm.ts';
import { pastingHint } from './pasting-hint.ts';
import { WrittenScalar } from './values.ts';

const schema = CORE_SCHEMA.withTags(
  mergeTag,
  [boolCoreTag, intCoreTag, floatCoreTag].map(keepingText),
  {
    ...mapTag,
    addPair: (map: Record<string, unknown>, key, value) => mapTag.addPair(map, keyOf(key), value),
    has: (map: Record<string, unknown>, key) => mapTag.has(map, keyOf(key)),
  },
);

function keepingText(tag: ScalarTagDefinition<number | boolean>): ScalarTagDefinition {
  return {
    ...tag,
    resolve(source, isExplicit, tagName) {
      const value = tag.resolve(source, isExplicit, tagName);
      if (value === NOT_RESOLVED || String(value) === source) return value;
      return new WrittenScalar(source, value);
    },
  };
}

function keyOf(key: unknown): unknown {
  return key instanceof WrittenScalar ? key.text : key;
}

/** Every document of a YAML 1.2 file, with merge keys applied. */
export function parseYaml(text: string, file: string): unknown[] {
  const documents = load(text, file);
  // A value takes at least a character to write, so any beyond that count come from aliases.
  const mayHaveAnchors = text.includes('&');
  if (mayHaveAnchors && expandedSize(documents, new Map(), 0) > text.length + maxAliasedValues) {
    throw new InputError({
      file,
      message: `Aliases refer to themselves or repeat over ${maxAliasedValues.toLocaleString('en')} values.`,
      hint: 'Define a repeated or recursive shape once, as a named type, and refer to that.',
    });
  }
  return documents;
}

/** One document of a file, and the line that it starts on. */
export interface Part {
  text: string;
  line: number;
}

export function partsOf(content: string): Part[] {
  let line = 1;
  return withLf(content)
    .split(/^(?:---|\.\.\.)(?=\s|$)/m)
    .map((text) => {
      const part = { text, line };
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
      return part;
    });
}

function load(text: string, file: string): unknown[] {
  try {
    return loadAll(text, { schema, maxDepth: maxNesting, maxTotalMergeKeys: maxAliasedValues });
  } catch (cause) {
    throw yamlError(cause, text, file);
  }
}

/** What the parser has thrown, in a user's terms. */
export function yamlError(cause: unknown, text: string, file: string): InputError {
  const { reason, mark } =
    cause instanceof YAMLException ? cause : { reason: String(cause), mark: undefined };
  const line = mark?.line ?? 0;
  const fault = isHelmTemplate(text, line)
    ? helmTemplateFault
    : { message: `Invalid YAML: ${reason}.`, hint: pastingHint(text, line) ?? hintFor(reason) };
  const place = mark && `line ${line + 1}, column ${mark.column + 1}`;
  if (reason.includes('maxDepth')) return nestingError({ file, place });
  return new InputError({ file, place, ...fault }, { cause });
}

function hintFor(reason: string): string {
  if (reason.includes('duplicated')) return 'Remove or rename one of the two keys.';
  if (reason.includes('alias'))
    return 'Define an anchor before its use, and quote text that starts with *.';
  return 'Indent with spaces, and quote text that holds ": " or starts with punctuation.';
}

/** The number of values once aliases are written out; infinite for a cycle. */
function expandedSize(value: unknown, sizes: Map<object, number>, depth: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  const known = sizes.get(value);
  if (known !== undefined) return known;
  if (depth > 2 * maxNesting) return Infinity;
  sizes.set(value, Infinity);
  let size = 1;
  for (const child of Object.values(value)) size += expandedSize(child, sizes, depth + 1);
  sizes.set(value, size);
  return size;
}
