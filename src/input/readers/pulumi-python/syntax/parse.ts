import { createRequire } from 'node:module';
import type * as Python from '@lezer/python';
import { lazy } from '../../../../model/maps.ts';
import { InputError } from '../../../../model/problem.ts';
import { pastingHint } from '../../documents/pasting-hint.ts';
import { maxNesting } from '../../../../values/tree.ts';
import { nestingError } from '../../nesting.ts';
import { placeAt } from '../../typescript/parse.ts';
import { toStatements } from './statements.ts';
import type { Expression, Statement } from './tree.ts';

/** A comment or string, or else an opening or a closing bracket. */
const token = /#.*|("""|'''|"|')[^\\]*?(?:\\[^][^\\]*?)*?(?:\1|\\?$)|([([{])|([)\]}])/g;

/** The grammar is loaded on first use, as most builds read no Python. */
const python = lazy(() => createRequire(import.meta.url)('@lezer/python') as typeof Python);

/** Python has the same limit. Far past it, the parser is slow and takes the code for invalid. */
function refuseExcessiveNesting(file: string, text: string): void {
  let depth = 0;
  for (const { 2: opening, 3: closing, index } of text.matchAll(token)) {
    if (closing) depth--;
    if (opening && ++depth > maxNesting) throw nestingError({ file, place: placeAt(text, index) });
  }
}

export function parseModule(file: string, text: string): Statement[] {
  refuseExcessiveNesting(file, text);
  const tree = python().parser.parse(text);
  const cursor = tree.cursor();
  do {
    if (cursor.type.isError) throw faultAt(file, text, cursor.from, 'This is not valid Python.');
  } while (cursor.next());
  return toStatements(tree.topNode, text);
}

/** What a quoted annotation says. */
export function parseAnnotation(text: string): Expression {
  const isName = /^[\w.]+$/.test(text);
  const [statement] = isName ? [] : toStatements(python().parser.parse(text).topNode, text);
  return statement?.kind === 'expression' ? statement.value : { kind: 'name', name: text };
}

export function faultAt(file: string, text: string, offset: number, message: string): InputError {
  const lines = text.slice(0, offset).split('\n');
  const isAtEnd = text.slice(offset).trim() === '';
  return new InputError({
    file,
    place: placeAt(text, offset),
    message,
    hint:
      pastingHint(text, lines.length - 1) ??
      `The file ${isAtEnd ? 'seems to have been cut short' : 'may have been edited or cut short'}. Take it from the published package again.`,
  });
}
