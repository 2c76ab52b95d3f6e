import fc from 'fast-check';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { expect, test } from 'vitest';
import { createEngine } from '../../../src/site/highlight/engine.ts';

const [plain, sharing] = [await createOnigurumaEngine(import('shiki/wasm')), await createEngine()];

const short = ['a', 'b+', '(a)(b)?', '(?<=a)c', '\\Gb', '(?=c)', 'é|c', '$'];
const long = short.map((pattern) => `${pattern}|${'z'.repeat(1000)}`);
const patterns = fc.array(fc.constantFrom(...short, ...long), { minLength: 1 });
const lines = fc.string({ unit: fc.constantFrom('a', 'b', 'c', 'é', ' ') });

test('a rule whose patterns are shared matches as one that is compiled whole', () => {
  const agrees = fc.property(patterns, lines, fc.nat(), (rule, line, place) => {
    const [expected, found] = [plain, sharing].map((engine) =>
      engine
        .createScanner(rule)
        .findNextMatchSync(engine.createString(line), place % (line.length + 1), 0),
    );
    expect(found).toEqual(expected);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});
