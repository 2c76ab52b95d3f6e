import { z } from 'zod';
import type { Problem } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';

type Issue = z.core.$ZodIssue;

/** Replaces a union's issue by those of the alternative that has the value's type and lacks no key. */
export function flattenIssues(issues: Issue[]): Issue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== 'invalid_union') return [issue];
    const isOtherType = (inner: Issue) => inner.code === 'invalid_type' && inner.path.length === 0;
    const isMissing = (inner: Issue) => inner.code === 'invalid_type' && inner.input === undefined;
    const sameType = issue.errors.filter((inner) => !inner.some(isOtherType));
    const complete = sameType.find((inner) => !inner.some(isMissing));
    const chosen = complete ?? sameType[0] ?? issue.errors[0] ?? [];
    return flattenIssues(
      chosen.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })),
    );
  });
}

export function issueProblem(issue: Issue): Problem {
  const place = z.core.toDotPath(issue.path) || undefined;
  if (issue.code === 'invalid_type') return { place, ...typeProblem(issue) };
  const hint: unknown = issue.code === 'custom' ? issue.params?.hint : undefined;
  return { place, message: issue.message, hint: typeof hint === 'string' ? hint : undefined };
}

export function unknownKeyProblem(path: PropertyKey[], key: string, known: string[]): Problem {
  return {
    place: z.core.toDotPath([...path, key]),
    message: 'This key is unknown, and is ignored.',
    hint: didYouMean(key, known) ?? `The keys here are ${known.join(', ')}.`,
  };
}

const shapes = {
  text: { name: 'text', hint: 'Put text in quotes when it holds ": " or starts with a bracket.' },
  list: { name: 'a list', hint: 'Write it as [first, second], or start each line with "- ".' },
  keys: { name: 'keys and values', hint: 'Write one "key: value" on each line.' },
};

function typeProblem({ expected, input }: z.core.$ZodIssueInvalidType): Problem {
  const wanted =
    expected === 'string' ? shapes.text : expected === 'array' ? shapes.list : shapes.keys;
  if (input === undefined || input === null) {
    return { message: 'A value is missing.', hint: `Give it ${wanted.name}.` };
  }
  const found =
    typeof input === 'string' ? shapes.text : Array.isArray(input) ? shapes.list : shapes.keys;
  return { message: `Expected ${wanted.name}, but found ${found.name}.`, hint: wanted.hint };
}
