import RandExp from 'randexp';
import { compiled } from '../../values/patterns.ts';
import { hardBounds } from '../bounds.ts';

const attempts = 40;
/** Go refuses more repeats than this, so only nesting and open ends remain to be bounded. */
const stepsPerText = 5000;

/** Go's spellings that JavaScript lacks, narrowed to what an example needs of them. */
const translations: [go: RegExp, javascript: string][] = [
  [/\(\?[imsU]+\)|\\[Az]/g, ''],
  [/\(\?[imsU]+:|\(\?P?<\w+>/g, '(?:'],
  [/\[:(?:alpha|alnum|lower|word|ascii|print|graph):\]/g, 'a-z'],
  [/\[:upper:\]/g, 'A-Z'],
  [/\[:x?digit:\]/g, '0-9'],
  [/\\p\{?N[d}]{0,2}/g, '\\d'],
  [/\\p(?:\{\w+\}|\w)/g, '\\w'],
];

/** Texts that may match a pattern, the plainest first, and the same on every run. */
export function* textsFrom(pattern: string, minLength = 0): Generator<string> {
  if (!compiled(pattern)) return;
  const source = translations.reduce((text, [go, js]) => text.replace(go, js), pattern);
  let [state, steps] = [1, 0];
  try {
    const generator = new RandExp(source);
    generator.randInt = (low, high) => {
      if (++steps > stepsPerText) throw new RangeError('The pattern asks for too long a text.');
      state = (state * 48271) % 2147483647;
      return low + (state % (high - low + 1));
    };
    generator.defaultRange.subtract(32, 126).add(48, 57).add(97, 122);
    for (let attempt = 0; attempt < attempts; attempt++) {
      if (attempt === attempts / 4) generator.defaultRange.add(65, 90);
      if (attempt === attempts / 2) generator.defaultRange.add(32, 126);
      generator.max = minLength * (1 + (attempt % 2)) + 4;
      steps = 0;
      const text = generator.gen();
      if (text.length <= hardBounds.textLength) yield text;
    }
  } catch {
    // The pattern is beyond the generator, and the caller settles for a text that does not match.
  }
}
