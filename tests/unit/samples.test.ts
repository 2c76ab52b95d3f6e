import { describe, expect, it } from 'vitest';
import { diffReleases } from '../../src/diff/index.ts';
import { readInput } from '../../src/input/read-sources.ts';
import { describeProblem } from '../../src/model/problem.ts';
import { markdownOf } from '../../src/prose/sections.ts';

const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: box.example.com
  names: { kind: Box }
  versions:
    - name: v1
      served: true
      schema:
        openAPIV3Schema:
          properties:
            spec:
              required: [size]
              x-kubernetes-validations:
                - { rule: self.size <= self.limit, message: size is above limit }
              properties:
                size: { type: integer, minimum: 1 }
                limit: { type: integer, default: 9 }
                open: { type: boolean }
                colour: { type: string, enum: [red, blue] }
                code: { type: string, pattern: '^[a-z]+$' }
                port: { x-kubernetes-int-or-string: true }
                tags: { type: array, x-kubernetes-list-type: set, items: { type: string } }
                host: { type: string, oneOf: [{ format: ipv4 }, { format: ipv6 }] }
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
`;

const box = (spec = 'size: 1', name = 'one') =>
  `apiVersion: box.example.com/v1\nkind: Box\nmetadata:\n  name: ${name}\nspec:\n  ${spec.replaceAll('\n', '\n  ')}\n`;

function read(samples: Record<string, string>, definition = crd) {
  const file = ([path, text]: [string, string]) => ({ path, label: path, text: () => text });
  const warnings: string[] = [];
  const input = {
    label: '.',
    files: [file(['crd.yaml', definition])],
    companions: Object.entries(samples).map(file),
  };
  const [release] = readInput(input, (problem) => warnings.push(describeProblem(problem)));
  return {
    release: release.model,
    text: (release.model.symbols[0]?.sections ?? []).map(markdownOf).join('\n\n'),
    warnings,
  };
}

describe('samples', () => {
  it('are matched by apiVersion and kind, and keep their comments', () => {
    const other = box('size: 2', 'foreign').replace('box.example.com', 'other.example.com');
    const sample = `# The smallest.\n${box('size: 1 # litres')}`;
    expect(
      read({ 'examples/box.yaml': other, 'examples/x.yaml': `${other}---\n${sample}` }),
    ).toMatchObject({
      text: `## Example Usage\n\n### one (x.yaml)\n\nFrom \`examples/x.yaml\`.\n\n\`\`\`yaml\n${sample}\`\`\``,
      warnings: [],
    });
  });

  it('are taken out of a List, with the lines of the file', () => {
    const item = (text: string) => `- ${text.trimEnd().replaceAll('\n', '\n  ')}\n`;
    const list = `apiVersion: v1\nkind: List\nitems:\n# First.\n${item(box('size: 1 # litres'))}${item(box('size: big', 'two'))}`;
    const { text, warnings } = read({ 'a.yaml': list });
    expect(text).toContain(`yaml\n# First.\n${box('size: 1 # litres')}\`\`\``);
    expect(warnings).toEqual([expect.stringContaining('a.yaml: line 16: In this Box, spec.size')]);
  });

  it.each([
    [
      'size: 1\ncolor: red',
      'line 9: In this Box, spec.color is not in the schema.\n  Hint: Did you mean "colour"?',
    ],
    ['size: 1\ncode: yes', 'line 9: In this Box, spec.code must be of type string, and is true.'],
    ['size: "1"', 'line 8: In this Box, spec.size must be of type integer, and is "1".'],
    ['open: true', 'line 7: In this Box, spec.size is required, and is missing.'],
    ['size: 0', 'line 8: In this Box, spec.size is 0, and the schema asks for: at least 1.'],
    [
      'size: 1\ncolour: green',
      'line 9: In this Box, spec.colour is "green", and the schema asks for: "red" or "blue".',
    ],
    [
      'size: 1\ncode: A',
      'line 9: In this Box, spec.code is "A", and the schema asks for: pattern ^[a-z]+$.',
    ],
    ['size: 1\ntags:\n- a\n- a', 'line 11: In this Box, spec.tags[1] repeats an earlier item.'],
    ['size: 10', 'line 7: In this Box, spec breaks a rule: size is above limit.'],
  ])('are warned of: %j', (spec, warning) => {
    const { text, warnings } = read({ 'a.yaml': `kind: Other\r\n---\r\n${box(spec)}` });
    expect(warnings).toEqual([`a.yaml: ${warning}`]);
    expect(text).toContain('It does not fit');
  });

  it.each([
    box('size: 1\nopen: yes\nport: http\ncolour: null\nhost: 10.1.2.3\nextra: { any: [1] }'),
    box('size: ${SIZE}\ncode: <your code>\ncolour: ...'),
    box().replace('name: one', 'generateName: one-\n  finalizers: [a]'),
  ])('are not warned of: %j', (sample) => {
    expect(read({ 'a.yaml': sample }).warnings).toEqual([]);
  });

  it('leave out what is broken, a template, a patch or of another version', () => {
    const { text, warnings } = read({
      'a.yaml': `${box('size: [')}---\n${box('size: 1', 'sound')}`,
      'b.yaml': box('{{- if .Values.x }}\nsize: 1'),
      'c.yaml': box().replace('/v1', '/v2'),
      'd.yaml': '\t: [',
      'kustomization.yaml': 'patches:\n- path: patch.yaml\n',
      'patch.yaml': box('open: true'),
    });
    expect(text.match(/^### .*/gm)).toEqual(['### sound (a.yaml)']);
    expect(warnings).toEqual([
      expect.stringMatching(/^a.yaml: line \d+: This sample is not valid YAML/),
      expect.stringMatching(/^b.yaml: line \d+: This sample is a template/),
      expect.stringContaining('c.yaml: line 1: This release has no Box in box.example.com/v2'),
    ]);
  });

  it('are shown once each, up to ten, and the files of the rest are named', () => {
    const many = Array.from('abcdefghijk', (name): [string, string] => [
      `${name}.yaml`,
      box('size: 1', name),
    ]);
    const { text } = read({
      '0.yaml': box('size: 0'),
      ...Object.fromEntries(many),
      'z.yaml': box('size: 1', 'a'),
    });
    expect(text.match(/```yaml/g)).toHaveLength(10);
    expect(text.split('### More samples\n\n')[1]).toBe('- `k.yaml`\n- `0.yaml`');
  });
});

describe('the choice of samples', () => {
  const alike = Object.fromEntries(
    Array.from('abcdefghij', (name) => [`${name}.yaml`, box('size: 1', name)]),
  );
  const namesIn = (samples: Record<string, string>, definition?: string) =>
    read(samples, definition).text.match(/(?<=^### )\w+(?= \()/gm);

  it('starts with the plainest, and goes on with those that add the most fields', () => {
    const samples = {
      ...alike,
      'w.yaml': box('size: 1\nextra: { a: 1, b: 2, c: 3, d: 4 }', 'keys'),
      'x.yaml': box('size: 1\nopen: true\ncolour: red', 'part'),
      'y.yaml': box('size: 1\nopen: true\ncolour: red\ncode: a', 'most'),
      'z.yaml': box('size: 0\nlimit: 1\nport: 1\ntags: [a]\nhost: 10.1.2.3', 'misfit'),
    };
    const names = ['a', 'most', 'keys', ...Array.from('bcdefgh')];
    expect(namesIn(samples)).toEqual(names);
    expect(namesIn(Object.fromEntries(Object.entries(samples).reverse()))).toEqual(names);
  });

  it('does not start with one that sets nothing', () => {
    const optional = crd.replace(/ +required:[^]*?(?= {14}properties)/, '');
    const samples = { 'a.yaml': box('{}', 'empty'), 'b.yaml': box() };
    expect(namesIn(samples, optional)).toEqual(['one', 'empty']);
  });

  const open = box('size: 1\nopen: true', 'open');
  it.each<[string, Record<string, string>, Record<string, string>, string[]]>([
    ['a new one takes the place of another', {}, { 'z.yaml': open }, ['An example was added.']],
    ['one goes and makes room', { 'z.yaml': open }, {}, ['An example was removed.']],
    ['one moves up', {}, { 'j.yaml': box('size: 1\nopen: true', 'j') }, ['An example changed.']],
    [
      'the list of the rest grows',
      { 'y.yaml': box() },
      { 'y.yaml': box(), 'z.yaml': box('size: 2') },
      [],
    ],
  ])('is no change of its own when %s', (_title, before, after, reasons) => {
    const [old, now] = [before, after].map((more) => read({ ...alike, ...more }).release);
    expect(diffReleases(old, now).map(({ reason }) => reason)).toEqual(reasons);
  });
});

describe('what the server writes', () => {
  const head = 'apiVersion: box.example.com/v1\nkind: Box\n';
  const spec = '# Small.\nspec:\n    size:   1 # litres';
  const codeOf = (text: string) => /```yaml\n([^]*)\n```/.exec(text)?.[1].replace(head, '');

  it.each([
    [`${spec}\n\n# Filled in.\nstatus:\n  ready: 1\n# Odd.\n  notes: |\n    a\n\n    b\n`, spec],
    [`status: {} # None.\n${spec}`, spec],
    [`status:\n${spec}`, spec],
    [`status:\n  ready: 1\n  # size: 2\n${spec}`, spec],
    [`${spec}\r\nstatus:\r\n  ready: 1\r\n`, spec],
    [
      `metadata:\n  creationTimestamp: null\n  managedFields:\n  - manager: a\n    time: b\n  # Mine.\n  name: a\n  resourceVersion: "7"\n  uid: c\n${spec}`,
      `metadata:\n  # Mine.\n  name: a\n${spec}`,
    ],
    [`metadata: { uid: b, name: a, generation: 2 }\n${spec}`, `metadata: { name: a }\n${spec}`],
    [
      'spec:\n  size: 1\n  extra: { status: a, uid: b }',
      'spec:\n  size: 1\n  extra: { status: a, uid: b }',
    ],
    ['status: &same { size: 1 }\nspec: *same', 'spec:\n  size: 1'],
  ])('is left out of %j', (written, shown) => {
    const { text, release } = read({ 'a.yaml': head + written });
    expect(codeOf(text)).toBe(shown);
    expect(JSON.stringify(release.symbols[0].sections)).not.toMatch(/"(?:ready|managedFields)"/);
  });

  it('stays where the kind cannot do without its status', () => {
    const demanding = crd.replace(
      '          properties:\n',
      '          required: [status]\n          properties:\n            status: { type: object }\n',
    );
    const sample = `${spec}\nstatus: {}`;
    expect(codeOf(read({ 'a.yaml': head + sample }, demanding).text)).toBe(sample);
  });
});
