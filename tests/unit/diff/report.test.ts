import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, it } from 'vitest';
import type { Change } from '../../../src/diff/change.ts';
import { publicComparison } from '../../../src/writers/json/changes.ts';
import { markdownReport, textReport } from '../../support/reports.ts';

function change(facts: Partial<Change> = {}): Change {
  return {
    severity: 'breaking',
    kind: 'type-changed',
    symbol: 'a:index:Box',
    path: 'size',
    before: 'string',
    after: 'integer',
    reason: 'It changed.',
    subject: { kind: 'resource', name: 'Box', module: '' },
    steps: ['size'],
    ...facts,
  };
}

const reworded = (before: string, after: string, facts: Partial<Change> = {}) =>
  change({ severity: 'docs', kind: 'description-changed', before, after, ...facts });
const compared = (changes: Change[]) => [{ provider: 'a', from: '1.0', to: '2.0', changes }];
const text = (...changes: Change[]) => textReport(compared(changes));
const markdown = (...changes: Change[]) => markdownReport(compared(changes));

describe('text', () => {
  it.each([
    [[], 'No changes.'],
    [['docs'], 'Only the documentation changed.\n0 breaking, 0 compatible, 1 docs'],
    [['docs', 'compatible'], 'This upgrade breaks nothing.\n0 breaking, 1 compatible, 1 docs'],
    [['docs', 'breaking'], 'This upgrade has breaking changes.\n1 breaking, 0 compatible, 1 docs'],
  ] as const)('opens with the verdict on %j', (found, verdict) => {
    const [opening] = text(...found.map((severity) => change({ severity }))).split('\n\n');
    expect(opening?.trim()).toBe(`a 1.0 → 2.0: ${verdict}`);
  });

  it('puts the worst symbol first, and its worst change', () => {
    const symbol = 'a:index:Zoo';
    const report = text(reworded('a', 'b'), reworded('a', 'b', { symbol }), change({ symbol }));
    expect(report.match(/^a:\S+|(?<=^ {2})\w+/gm)?.join(' ')).toBe(
      'a:index:Zoo breaking docs a:index:Box docs',
    );
  });

  it.each<[Partial<Change>, string]>([
    [{}, 'string → integer'],
    [{ kind: 'default-changed', before: '1', after: 1 }, '"1" → 1'],
    [{ kind: 'default-changed', before: null, after: false }, 'none → false'],
    [{ kind: 'required-changed', before: false, after: true }, 'size: It changed.'],
    [{ kind: 'enum-value-removed', path: null, before: '', after: null }, '""'],
    [{ method: 'open', before: null, after: null }, 'open().size: It changed.'],
    [reworded('The old\nsize.', 'The new size.'), 'The [-old-] {+new+} size.'],
    [reworded('Set a.', 'Set <span pulumi-lang-go="MaxAge">max_age</span>.'), '{+max_age.+}'],
    [reworded('0 1 2 3 4 5 6 7 8 9', '0 1 2 3 4 5 6 7 8 9 10'), '… 4 5 6 7 8 9 {+10+}'],
  ])('shows the values of %j', (facts, ending) => {
    expect(text(change(facts)).slice(-ending.length - 2)).toBe(` ${ending}\n`);
  });

  it('shows the changed lines of an example', () => {
    const example = (code: string) => ({ title: 'Basic', code: [['go', code]] });
    const facts = { before: example('a\nb'), after: example('a\nc') };
    expect(text(change({ kind: 'example-changed', ...facts }))).toMatch(
      /Basic \(go\)\n +- b\n +\+ c\n$/,
    );
  });

  it('names the first symbols that a type reaches', () => {
    const reaches = [...'ABCDE'].map((symbol) => ({
      symbol,
      kind: 'resource' as const,
      path: 'x',
    }));
    expect(text(change({ reaches }))).toContain('Reaches A, B, C and 2 more\n');
  });
});

describe('Markdown', () => {
  const flatten = (node: Nodes): Nodes[] => [
    node,
    ...('children' in node ? node.children.flatMap(flatten) : []),
  ];
  const nodesOf = (report: string) =>
    flatten(unified().use(remarkParse).use(remarkGfm).parse(report));

  it('folds the documentation changes', () => {
    const [open, folded] = markdown(reworded('old', 'new'), change()).split('<details>');
    expect(open).toContain('| `a:index:Box` | `size` | It changed.<br>`string` → `integer` |');
    expect(folded).toContain('<del>old</del> <ins>new</ins>');
  });

  it('keeps a full stop out of a code span', () => {
    expect(markdown(change({ reason: '"=".' }))).toContain('| `"="`.<br>');
  });

  it('keeps the text of a schema as text', () => {
    const pieces = [...'`|\\*_~$<>![]( \n', '<img>', '@team', '#12', 'GH-1', ':tada:', '&lt;', 'a'];
    const unit = fc.constantFrom(...pieces, 'www.example.com', 'https://example.com');
    const property = fc.property(fc.string({ unit, minLength: 1 }), (odd) => {
      const named = { symbol: `a${odd}`, path: odd, reason: odd };
      const nodes = nodesOf(markdown(change({ ...named, before: odd }), reworded('x', odd, named)));
      for (const node of nodes) {
        expect(node.type).toMatch(/^(root|heading|paragraph|table.*|text|inlineCode|html)$/);
        if (node.type === 'tableRow') expect(node.children).toHaveLength(3);
        if (node.type === 'text') expect(node.value).not.toMatch(/[@#<$]|GH-\d|:tada/);
        if (node.type === 'html') expect(node.value).toMatch(/^<\/?(br|ins|del|details)>/);
      }
      expect(nodes.filter(({ type }) => type === 'tableRow')).toHaveLength(4);
      const symbol = nodes.filter(({ type }) => type === 'tableCell')[3];
      expect(toString(symbol).replaceAll('\u2060', '')).toBe(`a${odd}`.replace(/\s+/g, ' ').trim());
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('fits a comment, leaves out the mildest changes and counts them', () => {
    const docs = Array.from({ length: 3000 }, () => reworded('old', 'new'));
    const report = markdown(...docs, change({ symbol: 'a:index:Zoo' }));
    const shown = report.match(/^\| `/gm)?.length ?? 0;
    expect(report.length).toBeLessThan(65_536);
    expect(shown).toBeGreaterThan(500);
    expect(report).toContain('a:index:Zoo');
    expect(report).toContain(
      `</details>\n\n${(3001 - shown).toLocaleString('en-US')} more changes`,
    );
  });
});

it('gives JSON the documented keys and no others', () => {
  const reaches = [{ symbol: 'a:index:Shelf', kind: 'resource' as const, path: 'boxes' }];
  expect(publicComparison(compared([change({ reaches })]))).toEqual({
    changes: [
      {
        severity: 'breaking',
        kind: 'type-changed',
        symbol: 'a:index:Box',
        path: 'size',
        before: 'string',
        after: 'integer',
        reason: 'It changed.',
        reaches: [{ symbol: 'a:index:Shelf', path: 'boxes' }],
      },
    ],
  });
});
