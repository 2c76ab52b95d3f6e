import { expect, test } from 'vitest';
import { bareTagWarnings } from '../../../src/input/sources/refusals.ts';

test("names a repository's tags without a schema in one warning", () => {
  const tag = (repository: string, name: string) => ({
    label: `${repository}@${name}`,
    tag: { name },
  });
  const message = 'This tag has no schema, and is left out.';
  expect(bareTagWarnings([tag('a', 'v1'), tag('b', 'v1'), tag('a', 'v2'), tag('a', 'v3')])).toEqual(
    [
      { file: 'a@v1', message: `${message} So are these: v2, v3.` },
      { file: 'b@v1', message },
    ],
  );
});
