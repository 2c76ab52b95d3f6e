import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { withLf } from '../../../model/text.ts';
import { filesInForce, withOverrides } from '../../../values/hcl/folder.ts';
import { blocksOf, readHcl, type Block } from '../../../values/hcl/index.ts';
import { HclFault } from '../../../values/hcl/scanner.ts';
import { fieldOf, fieldsOf, fromJson, textOf, type Value } from '../../../values/tree.ts';
import type { JsonValue } from '../../../model/property.ts';

/** A block at the top of a file. */
export interface Declaration extends Block {
  keyword: string;
  origin: { file: string; lines: string[] };
  overrides: Declaration[];
}

/** The files of one module. */
export interface Code {
  /** The blocks of one keyword, with their overrides applied. */
  declared: (keyword: string) => Declaration[];
  /** An expression as it is written. */
  written: (value: Value | undefined) => string | undefined;
}

const labelCounts = Object.entries({
  ...{ terraform: 0, moved: 0, variable: 1, output: 1, module: 1 },
  ...{ resource: 2, data: 2, ephemeral: 2 },
});

export function readCode(files: SourceFile[]): Code {
  const texts = new Map<Value, string>();
  const all = withOverrides(filesInForce(files).flatMap((file) => declarationsIn(file, texts)));
  return {
    declared: (keyword) => all.filter((it) => it.keyword === keyword).map(overridden),
    written: (value) => value && (texts.get(value) ?? textOf(value)),
  };
}

function declarationsIn(file: SourceFile, texts: Map<Value, string>): Declaration[] {
  const text = withLf(file.text());
  const isJson = file.path.endsWith('.json');
  const origin = { file: file.label, lines: isJson ? [] : text.split('\n') };
  try {
    const body = isJson
      ? fromJson(JSON.parse(text) as JsonValue)
      : readHcl(text, undefined, { texts });
    return labelCounts.flatMap(([keyword, count]) =>
      blocksOf(body, keyword, count).map((it) => ({ ...it, keyword, origin, overrides: [] })),
    );
  } catch (error) {
    if (!(error instanceof HclFault || error instanceof SyntaxError)) throw error;
    const place = error instanceof HclFault ? `line ${error.line}` : undefined;
    throw new InputError({ file: file.label, place, message: error.message });
  }
}

function overridden(base: Declaration): Declaration {
  const fields = new Map([base, ...base.overrides].flatMap(({ body }) => fieldsOf(body)));
  // The lines are for the comments in a type.
  const { origin } = base.overrides.findLast(({ body }) => fieldOf(body, 'type')) ?? base;
  return { ...base, origin, body: { kind: 'object', line: base.body.line, fields } };
}
