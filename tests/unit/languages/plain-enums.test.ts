import { expect, test } from 'vitest';
import { exampleOf } from '../../../src/examples/index.ts';
import { knownAs } from '../../../src/model/knowledge.ts';
import type { LanguageId } from '../../../src/model/language.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { ref, spellingOf, symbolOf, text } from './spell.ts';

const open = { oneOf: [text, ref('Tier')] };

test.each<[LanguageId, object, string]>([
  ['java', open, '.tier("cold")'],
  ['java', { type: 'array', items: open }, 'List.of(Either.ofLeft("cold"))'],
  ['java', ref('Tier'), '.tier(Tier.Cold)'],
  ['csharp', open, 'Tier = "cold"'],
])('without the names of enum members, %s writes %j as %s', (language, tier, expected) => {
  const release = pulumiRelease({
    types: { 'demo:index:Tier': { ...text, enum: [{ value: 'cold' }] } },
    resources: { 'demo:index:Box': { inputProperties: { tier }, requiredInputs: ['tier'] } },
  });
  const example = exampleOf(release, symbolOf(release, 'Box'), 'minimal');
  const spelling = spellingOf({ ...release, known: knownAs('unknown', ['enumName']) }, language);
  expect(spelling.example(example).code).toContain(expected);
});
