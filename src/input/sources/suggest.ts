import { closest, distance } from 'fastest-levenshtein';

/** A hint that names the option nearest to a misspelled word, when one is near enough. */
export function didYouMean(word: string, options: string[]): string | undefined {
  if (options.length === 0) return undefined;
  // `4.3` is short for `4.3.0`, however few edits away `4.2` is.
  const completion = options.find((option) => option.startsWith(`${word}.`));
  if (completion !== undefined) return `Did you mean "${completion}"?`;
  const nearest = closest(word.toLowerCase(), options);
  const edits = distance(word.toLowerCase(), nearest.toLowerCase());
  return edits <= Math.min(2, word.length / 2) ? `Did you mean "${nearest}"?` : undefined;
}
