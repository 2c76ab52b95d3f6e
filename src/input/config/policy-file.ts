import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import {
  changeKinds,
  details,
  directions,
  subjectKinds,
  symbolLists,
} from '../../model/change-kinds.ts';
import { type Policy, ruleSeverities } from '../../model/policy.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { parseYaml } from './config-file.ts';
import { issueProblem, unknownKeyProblem } from './issues.ts';
import { warnOfLostCharacters } from '../encoding.ts';
import { displayPath, readText } from '../sources/files.ts';
import { didYouMean } from '../../model/suggest.ts';
import { text } from './schema.ts';

const shippedNames = ['crdify', 'schema-tools'];

function wordOf<const Word extends string>(words: readonly Word[]) {
  return text.superRefine((word, context) => {
    if ((words as readonly string[]).includes(word)) return;
    const hint = didYouMean(word, words) ?? `Use one of ${words.join(', ')}.`;
    context.addIssue({ code: 'custom', message: `"${word}" is not known here.`, params: { hint } });
  }) as unknown as z.ZodType<Word>;
}

function oneOrMore<Item>(item: z.ZodType<Item>) {
  const list = z.array(item).min(1, 'This list must not be empty.');
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), list);
}

const selector = z
  .strictObject({
    provider: oneOrMore(text),
    symbol: oneOrMore(text),
    path: oneOrMore(text),
    kind: oneOrMore(wordOf(changeKinds)),
    subject: oneOrMore(wordOf(subjectKinds)),
    list: oneOrMore(wordOf(symbolLists)),
    detail: oneOrMore(wordOf(details)),
    direction: oneOrMore(wordOf(directions)),
    moving: oneOrMore(wordOf(['true', 'false'])),
    was: oneOrMore(wordOf(ruleSeverities)),
  })
  .partial();

const entries = {
  rules: selector.extend({ severity: wordOf(ruleSeverities) }),
  accept: selector.extend({
    symbol: oneOrMore(text),
    // A report shows it as a sentence on one line.
    reason: text.transform((words) => words.replace(/\s+/g, ' ').replace(/[^.!?。]$/u, '$&.')),
  }),
};

const policySchema = z.strictObject({
  extends: text.nullish(),
  rules: z.array(entries.rules).nullish(),
  accept: z.array(entries.accept).nullish(),
});

/** Reads a policy that provdoc ships, or a file, with all that it extends. */
export function readPolicy(
  name: string,
  relativeTo: string,
  warn: Warn,
  extending: string[] = [],
): { policy: Policy; files: string[] } {
  const path = shippedNames.includes(name)
    ? createRequire(import.meta.url).resolve(`provdoc/policies/${name}.yaml`)
    : resolve(relativeTo, name);
  const file = displayPath(path);
  if (extending.includes(path))
    throw new InputError({ file, message: 'This policy extends itself.' });
  if (!existsSync(path) || statSync(path).isDirectory()) {
    const usage = `Give the path of a YAML file, or ${shippedNames.join(' or ')}.`;
    const hint = didYouMean(name, shippedNames) ?? usage;
    throw new InputError({ file, message: 'No such policy.', hint });
  }
  const own = parsePolicy(readText(path), file, warn);
  const base = own.extends
    ? readPolicy(own.extends, dirname(path), warn, [...extending, path])
    : { policy: { rules: [], accept: [] }, files: [] };
  const accept = (own.accept ?? []).map((entry, at) => ({
    ...entry,
    origin: { file, place: `accept[${at}]` },
  }));
  return {
    policy: {
      rules: [...base.policy.rules, ...(own.rules ?? [])],
      accept: [...accept, ...base.policy.accept],
    },
    files: [path, ...base.files],
  };
}

/** An unknown key is an error, because an entry that lost a key would match more than was meant. */
function parsePolicy(content: string, file: string, warn: Warn): z.output<typeof policySchema> {
  const parsed = policySchema.safeParse(parseYaml(content, file), { reportInput: true });
  warnOfLostCharacters(content, file, warn);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.flatMap((issue): Problem | Problem[] => {
    if (issue.code !== 'unrecognized_keys') return issueProblem(issue);
    const { shape } = issue.path.length > 0 ? entries[issue.path[0] as 'rules'] : policySchema;
    return issue.keys.map((key) => ({
      ...unknownKeyProblem(issue.path, key, Object.keys(shape)),
      message: 'This key is unknown.',
    }));
  });
  throw new InputError(problems.map((problem) => ({ file, ...problem })));
}
