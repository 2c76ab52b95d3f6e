import { doubtAbout } from '../../../src/examples/doubts.ts';
import { exampleWith } from '../../../src/examples/index.ts';
import { read } from '../../../src/index.ts';
import { chooseSpelling } from '../../../src/languages/index.ts';
import type { LanguageId } from '../../../src/model/language.ts';
import type { Resource } from '../../../src/model/symbol.ts';

/** The symbols of one kind in a folder's release, each with the examples that its page shows. */
export async function symbolsIn(folder: string, kind: Resource['kind'], language: LanguageId) {
  const [{ model }] = (await read(folder)).releases;
  const symbols = model.symbols.filter((it): it is Resource => it.kind === kind);
  if (symbols.length === 0) throw new Error(`${folder} gives no symbol of the kind ${kind}.`);
  return symbols.map((symbol) => ({
    symbol,
    examples: (['minimal', 'full'] as const).flatMap((size) => {
      const program = exampleWith(model, symbol, size, new Set());
      if (!program || doubtAbout(model, program)) {
        console.log(`  ${symbol.token} has no ${size} example.`);
        return [];
      }
      return { size, program, code: chooseSpelling(model, language, symbol).example(program).code };
    }),
  }));
}
