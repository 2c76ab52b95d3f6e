// The code that provdoc prints is so regular that it needs no grammar. These five languages have
// the largest grammars, and most of a Pulumi provider's code is printed.
import type { Run, TokenClass } from './theme.ts';

interface Words {
  keywords: string;
  types: string;
  comment: string;
}

const languages: Record<string, Words> = {
  typescript: {
    keywords:
      'as async await class const declare export extends from function import new readonly static',
    types: 'any boolean number string unknown void',
    comment: '//',
  },
  python: {
    keywords: 'as class def from import return',
    types: 'bool dict float int list str',
    comment: '#',
  },
  go: {
    keywords: 'func if import interface map package return struct type var',
    types: 'any bool error float64 int string',
    comment: '//',
  },
  csharp: {
    keywords: 'async await class new public return static using var',
    types: 'bool double int object string void',
    comment: '//',
  },
  java: {
    keywords: 'class final import new package public return static var',
    types: 'boolean double int void',
    comment: '//',
  },
};

const constants = 'true false null nil undefined True False None';
const text = String.raw`"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60`;
/** What follows a word says whether it is called, or names a property. */
const word = String.raw`[\p{L}_$][\p{L}\d_$]*(?=(\(|\??: |=[^=>])|)`;

const scanners = new Map(
  Object.entries(languages).map(([syntax, { keywords, types, comment }]) => {
    const pattern = new RegExp(String.raw`(${comment}.*)|(${text})|(\d[\w.]*)|${word}`, 'gu');
    const each = (words: string, name: TokenClass) =>
      words.split(' ').map((it) => [it, name] as const);
    const classes = new Map([...each(keywords, 'k'), ...each(types, 't'), ...each(constants, 'n')]);
    return [syntax, { pattern, classes }];
  }),
);

/** Nothing, for a language that is left to its grammar. */
export function printedRuns(code: string, syntax: string): Run[] | undefined {
  const scanner = scanners.get(syntax);
  if (!scanner) return undefined;
  const { pattern, classes } = scanner;
  const runs: Run[] = [];
  for (let match; (match = pattern.exec(code));) {
    const { 0: found, 1: comment, 2: string, 3: number, 4: next, index } = match;
    const known = code[index - 1] === '.' ? undefined : classes.get(found);
    const className = comment ? 'c' : string ? 's' : number ? 'n' : classOfWord(found, next, known);
    if (className) runs.push({ className: '', end: index }, { className, end: pattern.lastIndex });
  }
  runs.push({ className: '', end: code.length });
  return runs;
}

function classOfWord(found: string, next?: string, known?: TokenClass): TokenClass {
  if (next && next !== '(') return 'p';
  return known ?? (next ? 'f' : /^[A-Z]/.test(found) ? 't' : '');
}
