import { looseName } from '../../model/names.ts';

/** Loosely, so that a name is found in any language's spelling. */
export function wordsIn(code: string): Set<string> {
  return new Set(
    code
      .replaceAll('\\n', ' ')
      .match(/[\p{L}\p{N}_-]+/gu)
      ?.map(looseName),
  );
}

export function mentions(words: Set<string>, path: string[]): boolean {
  return path.every((name) => name.split(/[./]/).every((part) => words.has(looseName(part))));
}
