// What did someone mean by a name that is not there? Every hint and list of near names asks here.
import { distance } from 'fastest-levenshtein';
import { looseName } from './names.ts';

/** The widest gaps. A wrong guess costs less in a list than when it stands alone. */
const widest = { alone: 0.3, listed: 0.5 };

/** One letter is wrong, missing, extra or swapped with the next. Short names have no typos. */
export function isTypoOf(typed: string, name: string): boolean {
  const longer = Math.max(typed.length, name.length);
  if (longer < 4 || Math.abs(typed.length - name.length) > 1 || typed === name) return false;
  let at = 0;
  while (typed[at] === name[at]) at++;
  const restIsSame = (inTyped: number, inName: number) =>
    typed.slice(at + inTyped) === name.slice(at + inName);
  const isSwap = typed[at] === name[at + 1] && typed[at + 1] === name[at] && restIsSame(2, 2);
  return isSwap || restIsSame(1, 1) || restIsSame(1, 0) || restIsSame(0, 1);
}

/** From 0 for one name in two spellings to 1 for names that have nothing in common. */
export function gapBetween(first: string, second: string): number {
  const [a, b] = [looseName(first), looseName(second)];
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const share = (isTypoOf(a, b) ? 1 : distance(a, b)) / Math.max(longer.length, 1);
  return shorter.length > 3 && longer.includes(shorter) ? share / 2 : share;
}

/** The options that are near enough to be of help, the nearest first. */
export function nearestFirst<Option>(
  options: readonly Option[],
  gapTo: (option: Option) => number,
  widestGap = widest.listed,
): Option[] {
  return options
    .map((option) => ({ option, gap: gapTo(option) }))
    .filter(({ gap }) => gap <= widestGap)
    .sort((left, right) => left.gap - right.gap)
    .map(({ option }) => option);
}

/** The option nearest to a misspelled word, when it is near enough to be offered alone. */
export function nearestName(word: string, options: readonly string[]): string | undefined {
  return nearestFirst(options, (option) => gapBetween(word, option), widest.alone)[0];
}

/** A hint that names the option nearest to a misspelled word, when one is near enough. */
export function didYouMean(word: string, options: readonly string[]): string | undefined {
  const meant =
    // `4.3` is short for `4.3.0`, however few edits away `4.2` is.
    options.find((option) => option.startsWith(`${word}.`)) ?? nearestName(word, options);
  return meant === undefined ? undefined : `Did you mean "${meant}"?`;
}
