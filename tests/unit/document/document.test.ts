import { describe, expect, it } from 'vitest';
import type { Block } from '../../../src/document/blocks.ts';
import { outlineOf, rowsIn } from '../../../src/document/outline.ts';
import { wordsIn } from '../../../src/document/text.ts';
import { text } from '../../../src/prose/nodes.ts';
import { mdxOf } from '../../../src/writers/mdx/page.ts';
import { blocksOf, documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';

const release = pulumiRelease({
  resources: {
    'demo:index:Box': {
      description: 'Holds things.\n\n## Inputs\n\nMind these.\n\n## Import\n\nBy name.',
      inputProperties: {
        lidType: { $ref: '#/types/demo:index:Lid', description: 'On top.' },
        outputs: { type: 'integer', default: 2 },
      },
      requiredInputs: ['lidType'],
    },
  },
  types: { 'demo:index:Lid': { type: 'object', properties: { isOpen: { type: 'boolean' } } } },
});

describe('a page made from a model in memory', () => {
  const box = documentOf(release, 'resources/Box/');

  it('gives each heading an anchor that no property or earlier heading has', () => {
    expect(outlineOf(box.blocks).map(({ href }) => href)).toEqual([
      '#inputs',
      '#examples',
      '#inputs-1',
      '#outputs:section',
      '#look-up-an-existing-resource',
      '#import',
    ]);
  });

  it('holds each property with its spellings, link, badges, facts and children', () => {
    const [lid, count] = box.blocks.flatMap(rowsIn);
    expect(wordsIn(lid?.head().name ?? '', 'python')).toBe('lid_type');
    expect(lid?.head().type[0]?.value[0]?.href).toBe('/demo/1/resources/Box/types/#Lid');
    expect(lid?.head().badges).toEqual([{ label: 'required', tone: 'required' }]);
    expect(lid?.branches[0]?.rows().map(({ anchor }) => anchor)).toEqual(['lidType.isOpen']);
    expect(count?.head().facts).toEqual([
      { kind: 'default', label: 'Default', parts: [{ text: '2', isCode: true }] },
    ]);
  });

  it('becomes MDX whose components stand for all that is not prose', () => {
    const { text: mdx, blocks } = mdxOf(box);
    const named = [...blocks.values()].flatMap((byOf) => [...byOf.values()]);
    const isWritten = ({ kind }: Block) => kind === 'prose' || kind === 'heading';
    expect(new Set(named)).toEqual(new Set(box.blocks.filter((block) => !isWritten(block))));
    expect(mdx).toContain('## Inputs\n\n<Signature />\n\n<Properties of="inputs" />');
  });

  it('keeps the anchors of its headings in MDX after one inside a quote', () => {
    const quoted = ([1, 3] as const).map((depth) => ({
      type: 'heading' as const,
      depth,
      children: [text('Take care')],
    }));
    const quote: Block = { kind: 'prose', nodes: [{ type: 'blockquote', children: quoted }] };
    const { anchors } = mdxOf({ ...box, blocks: [quote, ...box.blocks] });
    expect(anchors.slice(0, 3)).toEqual(['take-care', 'inputs', 'examples']);
  });

  it('is refused by the MDX writer if it has a block that MDX would lose', () => {
    const rows = blocksOf(box).filter(({ kind }) => kind === 'rows');
    expect(() => mdxOf({ ...box, blocks: rows })).toThrow('"rows"');
  });
});
