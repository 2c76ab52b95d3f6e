import { createRequire } from 'node:module';
import type * as Oxc from 'oxc-parser';
import { lazy } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { nestingError } from '../nesting.ts';
import { findExcessiveNesting } from './depth.ts';

export interface Script {
  text: string;
  program: Oxc.Program;
  /** In the order of the text. */
  comments: Oxc.Comment[];
}

/** Loaded on first use, so that other formats do not pay for a native module. */
const oxc = lazy(() => createRequire(import.meta.url)('oxc-parser') as typeof Oxc);

/** Sharing memory with the parser is far quicker than JSON, but takes 2 GB of address space. */
const hasRawTransfer = lazy(() => {
  try {
    oxc().parseSync('', '', { rawTransfer: true });
    return true;
  } catch {
    return false;
  }
});

/** Parses TypeScript, declarations or JavaScript. Pass `text` when the file has been read already. */
export function parseScript(file: SourceFile, text = file.text()): Script {
  const excess = findExcessiveNesting(text);
  if (excess !== undefined) throw nestingError({ file: file.label, place: placeAt(text, excess) });
  const result = oxc().parseSync(file.path, text, {
    lang: dialectOf(file.path),
    preserveParens: false,
    rawTransfer: hasRawTransfer(),
  });
  const [error] = result.errors;
  if (error) {
    throw new InputError({
      file: file.label,
      place: placeAt(text, error.labels[0]?.start ?? 0),
      message: `Syntax error: ${error.message.replace(/\.$/, '')}.`,
      hint: 'Check that the file is whole, and as it was generated.',
    });
  }
  return { text, program: result.program, comments: result.comments };
}

/** An offset in a text, as a problem's place. */
export function placeAt(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function dialectOf(path: string): 'dts' | 'js' | 'ts' {
  if (/\.d\.[cm]?ts$/i.test(path)) return 'dts';
  return /\.[cm]?js$/i.test(path) ? 'js' : 'ts';
}
