import { describe, expect, it } from 'vitest';
import { annotateText } from '../../../src/tools/annotate/index.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { sourceFile } from '../../support/releases.ts';

function read(text: string) {
  const [release] = readReleases(
    [sourceFile('input', text.replace('\uFEFF', ''))],
    () => undefined,
  );
  if (!release) throw new Error('The text gave no release.');
  return release;
}

function annotate(text: string, origin = 'https://docs.test', warnings: Problem[] = []): string {
  const releases = [{ release: read(text), origin, root: '/demo/latest/' }];
  return annotateText(text, releases, (problem) => warnings.push(problem)).text;
}

/** Also checks what must hold of every result. */
function annotated(text: string): string {
  const result = annotate(text);
  expect(annotate(result)).toBe(result);
  expect(annotate(annotate(text, 'https://old.test'))).toBe(result);
  const severities = diffReleases(read(text), read(result)).map(({ severity }) => severity);
  expect(new Set(severities)).toEqual(new Set(['docs']));
  return result;
}

const page = '[Reference Page](https://docs.test/demo/latest/resources/Box/)';
const yaml = (box: string) => `name: demo # ours\nresources:\n  demo:index:Box:${box}\n`;
const json = (box: string) => `{"name":"demo","resources":{"demo:index:Box":${box}}}`;

describe('a Pulumi schema', () => {
  it.each([
    [
      'plain',
      '\n    description: A box. # why',
      `\n    description: A box.\n\n\n      ${page} # why`,
    ],
    ['single', "\n    description: 'It''s'", `\n    description: 'It''s\n\n\n      ${page}'`],
    ['double', '\n    description: "A\\x41\\n"', `\n    description: "A\\x41\\n\\n${page}"`],
    [
      'literal',
      '\n    description: | # why\n       A box.\n\n    type: object',
      `\n    description: | # why\n       A box.\n\n       ${page}\n\n    type: object`,
    ],
    [
      'folded',
      '\n    description: >-\n      A\n      box.',
      `\n    description: >-\n      A\n      box.\n\n\n      ${page}`,
    ],
    [
      'null',
      '\n    description:\n    type: object',
      `\n    description: "${page}"\n    type: object`,
    ],
    [
      'empty',
      '\n    description: |\n    type: object',
      `\n    description: "${page}"\n    type: object`,
    ],
    ['absent', '\n    type: object', `\n    description: "${page}"\n    type: object`],
    ['in braces', ' { description: A box }', ` { description: "A box\\n\\n${page}" }`],
    ['absent in braces', ' { type: object }', ` { description: "${page}", type: object }`],
  ])('in YAML, with a description that is %s', (_, before, after) => {
    expect(annotated(yaml(before))).toBe(yaml(after));
    const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    expect(annotated(windows(yaml(before)))).toBe(windows(yaml(after)));
  });

  it.each([
    ['{}', `{"description": "${page}"}`],
    ['{"x":1.50}', `{"description":"${page}","x":1.50}`],
    ['{\n\t"x": 1\n}', `{\n\t"description": "${page}",\n\t"x": 1\n}`],
    ['{"description":null}', `{"description":"${page}"}`],
    ['{"description":"\\u003ca\\u003e\\n"}', `{"description":"\\u003ca\\u003e\\n\\n${page}"}`],
    ['{"description":"```sh\\nls"}', `{"description":"\`\`\`sh\\nls\\n\`\`\`\\n\\n${page}"}`],
    [
      '{"description":"A\\n{{% examples %}}"}',
      `{"description":"A\\n{{% examples %}}\\n{{% /examples %}}\\n\\n${page}"}`,
    ],
    [
      '{"description":"[Reference Page](https://own.test/box)"}',
      `{"description":"[Reference Page](https://own.test/box)\\n\\n${page}"}`,
    ],
  ])('in JSON: %j', (before, after) => {
    expect(annotated(json(before))).toBe(json(after));
  });

  it('links inputs, outputs, methods, settings and the properties of types', () => {
    const text = { type: 'string' };
    const schema = {
      name: 'demo',
      config: { variables: { region: text } },
      resources: {
        'demo:index:Box': {
          inputProperties: { lid: { $ref: '#/types/demo:index:Lid' } },
          properties: { lid: text },
          methods: { open: 'demo:index:Box/open' },
        },
      },
      functions: { 'demo:index:Box/open': { inputs: { properties: { force: text } } } },
      types: { 'demo:index:Lid': { type: 'object', properties: { colour: text } } },
    };
    expect(annotated(JSON.stringify(schema)).match(/(?<=latest\/)[^)]*/g)).toEqual([
      '#region',
      'resources/Box/',
      'resources/Box/#lid',
      'resources/Box/#lid:outputs',
      'resources/Box/#open%28%29',
      'resources/Box/#open%28%29.force',
      'resources/Box/types/#Lid.colour',
    ]);
  });

  it('keeps the link of an output that its first link set apart from the input', () => {
    const inputProperties = { size: { type: 'string', description: 'How big.' } };
    const box = { inputProperties, properties: { size: { type: 'string' } } };
    const once = annotate(json(JSON.stringify(box)));
    expect(annotate(once)).toBe(once);
  });

  it('leaves a description that an alias repeats, and says so', () => {
    const warnings: Problem[] = [];
    const text = yaml('\n    description: &old Old.\n    deprecationMessage: *old');
    expect(annotate(text, undefined, warnings)).toBe(text);
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('Box')]);
  });

  it('gives an alias a description of its own', () => {
    const text = `x-text: &text A box.\n${yaml('\n    description: *text')}`;
    expect(annotated(text)).toBe(text.replace('*text', `"A box.\\n\\n${page}"`));
  });
});

describe('a CRD', () => {
  const crd = (properties: object) => {
    const versions = [
      { name: 'v1', served: true, schema: { openAPIV3Schema: { type: 'object', properties } } },
    ];
    const spec = { group: 'demo.test', names: { kind: 'Box' }, versions };
    return JSON.stringify({ kind: 'CustomResourceDefinition', spec });
  };

  it.each([
    { description: 'Deprecated: use size.' },
    { description: 'Output only. Immutable.' },
    { description: 'The width. \n Deprecated: use size. \n It is in metres.' },
    { description: 'The width.\n Deprecated: use size.\n\n It is in metres.' },
    { title: 'Deprecated: use size.' },
    { type: 'array', items: { type: 'string', description: 'Deprecated: use size.' } },
  ])('keeps the facts that are stated in %j', (field) => {
    const result = annotated(crd({ width: { type: 'string', ...field } }));
    const width = read(result).symbols[0]?.inputs.find(({ name }) => name === 'width');
    expect(width?.description).toMatch(/\[Reference Page\]\(\S+\/Box\/#width\)$/);
  });

  it('reaches the fields of lists, and leaves metadata, which may have no description', () => {
    const ports = { type: 'array', items: { properties: { name: { type: 'string' } } } };
    const result = annotated(crd({ metadata: { type: 'object' }, ports }));
    expect(result.match(/(?<=Box\/)[^)]*/g)).toEqual(['', '#ports', '#ports.name']);
  });
});
