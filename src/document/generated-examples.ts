import type { ExampleSize } from '../examples/example.ts';
import { exampleOf } from '../examples/index.ts';
import type { Snippet } from '../model/language.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ReleaseContext } from './release-context.ts';

/** In each language that has the symbol. */
export function generatedExample(
  view: ReleaseContext,
  symbol: ApiSymbol,
  size: ExampleSize,
): { snippets: Snippet[]; isCut: boolean } {
  const example = exampleOf(view.release, symbol, size);
  const snippets = view.spellings
    .filter(({ language }) => symbol.languages?.includes(language) ?? true)
    .map((spelling) => ({ language: spelling.language, ...spelling.example(example) }));
  return { snippets, isCut: example.isCut };
}
