import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paragraph } from '../../../src/prose/nodes.ts';
import { nodesToHtml, proseHtml } from '../../../src/site/html/prose.ts';

const context = { highlighter: { highlight: () => '' }, languages: [], written: new WeakMap() };

test('a paragraph of words and code has the HTML that the libraries give it', () => {
  const value = fc.string({ unit: fc.constantFrom(...'aaaa  \t\n\r<>&"\'é\u00a0'), maxLength: 5 });
  const node = fc.record({ type: fc.constantFrom('text', 'inlineCode'), value });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 3 }), (children) => {
      const nodes = [paragraph(children)];
      expect(proseHtml(nodes, context).html).toBe(nodesToHtml(nodes, () => ''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
