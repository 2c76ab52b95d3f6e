import { expect, test } from 'vitest';
import { makersOf } from '../../src/model/makers.ts';
import type { Release } from '../../src/model/release.ts';

const kinds = (...groups: string[]) => groups.map((group) => ({ kubernetes: { group } }));

test.each<[object, string[]]>([
  [{}, []],
  [{ terraform: { source: 'registry.opentofu.org/Acme/vault' } }, ['acme']],
  [{ repository: 'https://github.com/acme/vault', homepage: 'https://pulumi.io' }, ['acme']],
  [{ homepage: 'https://charts.acme.com/redis' }, ['acme']],
  [{ homepage: 'https://acme.github.io/charts' }, ['acme']],
  [{ symbols: kinds('db.acme.io', 'acme.io', '', 'other.dev') }, ['acme', 'other']],
])('%j is by %j', (facts, makers) => {
  expect(makersOf({ symbols: [], ...facts } as unknown as Release)).toEqual(makers);
});
