import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError, type Problem } from '../../../model/problem.ts';
import { pastingHint } from './pasting-hint.ts';
import { WrittenScalar } from './values.ts';

type Fault = Omit<Problem, 'file'>;

const expectations = new Map([
  ['InvalidSymbol', 'Put keys and text in straight double quotes. JSON has no NaN or Infinity.'],
  ['PropertyNameExpected', 'Expected a key in double quotes. Is there a comma too many?'],
  ['ValueExpected', 'Expected a value. Is there a comma too many?'],
  ['ColonExpected', 'Put a colon between a key and its value.'],
  ['CommaExpected', 'Put a comma between entries, and write a quote inside text as \\".'],
  ['CloseBraceExpected', 'Close the object with }.'],
  ['CloseBracketExpected', 'Close the list with ].'],
  ['EndOfFileExpected', 'Remove what follows the document, which ends before this point.'],
  ['InvalidCommentToken', 'Remove the comment: JSON has none.'],
  ['UnexpectedEndOfString', 'Close the text with ", and write a line break inside it as \\n.'],
  ['InvalidEscapeCharacter', 'Write a backslash inside text as \\\\.'],
  ['InvalidCharacter', 'Escape control characters inside text, such as a tab as \\t.'],
]);

export function parseJson(text: string, file: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const long = [...text.matchAll(/[:,[]\s*(-?\d{16,})(?=\s*[,\]}])/g)];
    const isRounded = long.some(([, digits]) => !Number.isSafeInteger(Number(digits)));
    return isRounded ? withAllDigits(value, text) : value;
  } catch (cause) {
    throw new InputError({ file, ...findFault(text) }, { cause });
  }
}

/** `JSON.parse` rounds long integers, so a slower parser fetches their text. */
function withAllDigits(root: unknown, text: string): unknown {
  type Holder = Record<string | number, unknown> | null | undefined;
  visit(text, {
    onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      const path = pathOf();
      const key = path.pop() ?? '';
      const holder = path.reduce((outer, step) => outer?.[step] as Holder, root as Holder);
      // Of a key that stands twice, only the last value is there.
      if (holder?.[key] !== value) return;
      holder[key] = new WrittenScalar(text.slice(offset, offset + length), value);
    },
  });
  return root;
}

/** `JSON.parse` often gives no position, so a slower parser looks for it. */
function findFault(text: string): Fault {
  const content = text.trimEnd();
  let fault: Fault = { message: 'Invalid JSON.', hint: 'Check the syntax of the file.' };
  try {
    visit(
      content,
      {
        onError(code, offset, length, line, column) {
          const name = printParseErrorCode(code);
          const isCutShort =
            offset === content.length ||
            (name === 'UnexpectedEndOfString' && offset + length === content.length);
          fault = {
            place: `line ${line + 1}, column ${column + 1}`,
            message: isCutShort ? 'Invalid JSON: the file ends too early.' : fault.message,
            hint: isCutShort
              ? 'A closing bracket is missing, or the file was cut short.'
              : (pastingHint(content, line) ?? expectations.get(name) ?? fault.hint),
          };
          throw new SyntaxError(name);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // The parser stops only when made to: by the first fault, or by nesting that fills the stack.
  }
  return fault;
}
