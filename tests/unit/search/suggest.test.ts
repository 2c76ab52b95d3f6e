import { expect, test } from 'vitest';
import { didYouMean } from '../../../src/model/suggest.ts';

test.each([
  ['tgas', ['type', 'tags'], 'tags'],
  ['backend_ref', ['backend', 'backendRefs'], 'backendRefs'],
  ['MAXAGE', ['minAge', 'maxAge'], 'maxAge'],
  ['timeout', ['timeoutSeconds'], 'timeoutSeconds'],
  ['4.3', ['4.2', '4.3.0'], '4.3.0'],
  ['id', ['ip'], undefined],
  ['colour', ['weight', 'count'], undefined],
  ['any', [], undefined],
])('%s among %j means %s', (word, options, meant) => {
  expect(didYouMean(word, options)).toBe(meant && `Did you mean "${meant}"?`);
});
