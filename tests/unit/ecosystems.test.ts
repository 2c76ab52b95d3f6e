import { expect, onTestFinished, test } from 'vitest';
import { diffReleases } from '../../src/diff/index.ts';
import { defaults } from '../../src/ecosystems/defaults.ts';
import { ecosystems } from '../../src/ecosystems/index.ts';
import { exampleOf } from '../../src/examples/index.ts';
import { dataOf } from '../../src/examples/tree.ts';
import { spellingsFor } from '../../src/languages/index.ts';
import type { Release } from '../../src/model/release.ts';
import { terraformRelease } from '../support/terraform.ts';

function releaseWith(type: string): Release {
  const block = { attributes: { size: { type, required: true } } };
  const release = terraformRelease({ resource_schemas: { box: { block } } });
  return Object.assign(release, { ecosystem: 'plain' });
}

test('an ecosystem needs only a label and its place in the list', () => {
  Object.assign(ecosystems, { plain: { ...defaults, label: 'Plain' } });
  onTestFinished(() => void Reflect.deleteProperty(ecosystems, 'plain'));
  const [before, after] = [releaseWith('number'), releaseWith('bool')];

  expect(spellingsFor(after).map(({ language }) => language)).toEqual(['yaml']);
  const examples = after.symbols.map((symbol) =>
    dataOf(exampleOf(after, symbol, 'minimal').fields),
  );
  expect(examples).toContainEqual({ size: expect.any(Boolean) });
  expect(diffReleases(before, after)).toMatchObject([
    { kind: 'type-changed', path: 'size', severity: 'breaking' },
  ]);
});
