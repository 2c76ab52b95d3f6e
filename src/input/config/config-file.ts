import {
  CORE_SCHEMA,
  FAILSAFE_SCHEMA,
  loadAll,
  mergeTag,
  nullCoreTag,
  type Schema,
  YAMLException,
} from 'js-yaml';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { fieldOf, itemsOf } from '../../values/tree.ts';
import { readYaml } from '../../values/yaml.ts';
import { encodingHint, warnOfLostCharacters } from '../encoding.ts';
import { flattenIssues, issueProblem, unknownKeyProblem } from './issues.ts';
import { type Config, configSchema, knownKeysAt } from './schema.ts';

/** No number tags, so that `version: 1.10` stays what was written. */
const asWritten = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

/** Front matter is for other programs, to which `weight: 5` and `draft: false` are no text. */
const typed = CORE_SCHEMA.withTags(mergeTag);

/** Checks the text of provdoc.yaml. `file` is how messages name it. */
export function parseConfig(text: string, file: string, warn: Warn): Config {
  refuseUnquotedAccent(text, file);
  const data = tidy(parseYaml(text, file)) as { frontMatter?: unknown };
  warnOfLostCharacters(text, file, warn);
  if (typeof data.frontMatter === 'object')
    data.frontMatter = objectAt(parseYaml(text, file, typed), ['frontMatter']);
  const first = configSchema.safeParse(data, { reportInput: true });
  if (first.success) return first.data;

  const problems: Problem[] = [];
  for (const issue of flattenIssues(first.error.issues)) {
    if (issue.code !== 'unrecognized_keys') {
      problems.push({ file, ...issueProblem(issue) });
      continue;
    }
    for (const key of issue.keys) {
      const mapping = objectAt(data, issue.path);
      Reflect.deleteProperty(mapping, key);
      // By convention, `x-` keys only hold anchors.
      if (key.startsWith('x-')) continue;
      warn({ file, ...unknownKeyProblem(issue.path, key, knownKeysAt(issue.path, mapping)) });
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return configSchema.parse(data);
}

/** Where each item of a list stands, in a text that `parseConfig` has accepted. */
export function placesOfItems(text: string, path: string[]): (index: number) => string {
  const items = readYaml(text).flatMap((document) => itemsOf(fieldOf(document, ...path)));
  return (index) => (items[index] ? `line ${items[index].line}` : `${path.join('.')}[${index}]`);
}

/** YAML reads `accent: #0b6b63` as a key without a value, which would be ignored. */
function refuseUnquotedAccent(text: string, file: string): void {
  for (const [index, line] of text.split('\n').entries()) {
    const colour = /^accent:\s+(#[\da-f]{3,8})\b/i.exec(line)?.[1];
    if (!colour) continue;
    throw new InputError({
      file,
      place: `line ${index + 1}`,
      message: 'In YAML a # starts a comment, so the accent has no value.',
      hint: `Put it in quotes: accent: '${colour}'`,
    });
  }
}

export function parseYaml(text: string, file: string, schema: Schema = asWritten): unknown {
  let documents: unknown[];
  try {
    documents = loadAll(text, { schema }).filter((document) => document !== null);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { mark, reason } = error;
    throw new InputError({
      file,
      place: mark && `line ${mark.line + 1}, column ${mark.column + 1}`,
      message: `This is not valid YAML: ${reason}.`,
      hint: syntaxHint(text),
    });
  }
  if (documents.length <= 1) return documents[0] ?? {};
  throw new InputError({
    file,
    message: `This file holds ${documents.length} YAML documents.`,
    hint: 'Remove the "---" lines between them.',
  });
}

/** Names the causes that an editor does not show. */
function syntaxHint(text: string): string {
  if (text.includes('\0')) return encodingHint;
  if (text.includes('\u00A0')) return 'The file holds no-break spaces. Type plain ones instead.';
  if (text.startsWith('```')) return 'Remove the ``` lines around the YAML.';
  return 'Indent with spaces, give each key once, and quote text that holds ": ".';
}

/** No setting lies deeper than `providers.<name>.versions[n].source`. */
const deepestSetting = 5;

/** Drops keys without a value. The depth limit stops at aliases that contain themselves. */
function tidy(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || depth === deepestSetting) return value;
  if (Array.isArray(value)) return value.map((item) => tidy(item, depth + 1));
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([key, item]) => [key, tidy(item, depth + 1)]));
}

function objectAt(data: unknown, path: PropertyKey[]): object {
  return path.reduce((parent, key) => Reflect.get(parent, key) as object, data as object);
}
