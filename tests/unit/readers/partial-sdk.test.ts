import { expect, test } from 'vitest';
import { readInput } from '../../../src/input/read-sources.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { findTypeSides } from '../../../src/model/type-uses.ts';
import type { ReleaseFiles } from '../../../src/input/sources/source.ts';
import { sourceFile } from '../../support/releases.ts';
import { found, inEach } from '../languages/spell.ts';

function read(path: string, text: string, place: Partial<ReleaseFiles> = {}) {
  const warnings: Problem[] = [];
  const input = { label: path, files: [sourceFile(path, text)], ...place };
  return { ...found(readInput(input, (problem) => warnings.push(problem))[0]), warnings };
}

const python = (side: string) => `@pulumi.${side}_type
class Rate${side === 'input' ? 'Args' : ''}:
    @property
    @pulumi.getter
    def size(self) -> float:
        return pulumi.get(self, "size")
`;
const node = 'export interface Rate { size: pulumi.Input<number> }';

test.each([
  ['pulumi_bank/outputs.py', python('output'), [0, 1]],
  ['pulumi_bank/_inputs.py', python('input'), [1, 0]],
  ['types/output.d.ts', 'export interface Rate { size: number }', [0, 1]],
  ['types/input.d.ts', node, [1, 0]],
])('a type that nothing uses keeps the side of %s', (path, text, counts) => {
  const { input, output } = findTypeSides(read(path, text).model);
  expect([input.size, output.size]).toEqual(counts);
});

test.each([
  ['acme_bank/outputs.py', []],
  ['pulumiverse_bank/outputs.py', ['pip install pulumiverse_bank']],
])('%s offers only the install commands that it proves', (path, commands) => {
  const spellings = spellingsFor(read(path, python('output')).model);
  expect(spellings.flatMap((spelling) => spelling.install()?.code ?? [])).toEqual(commands);
});

test("a package's folder gives its namespace", () => {
  const { model, warnings } = read('pulumiverse_bank/outputs.py', python('output'));
  expect([model.name, model.pulumi?.namespace, warnings]).toEqual(['bank', 'pulumiverse', []]);
});

test.each([
  ['outputs.py', python('output')],
  ['types/input.d.ts', node],
])('the name of a stray %s is a guess until it is set', (path, text) => {
  expect(read(path, text).warnings).toMatchObject([{ message: expect.stringContaining('guess') }]);
  expect(read(path, text, { provider: 'bank' })).toMatchObject({
    model: { name: 'bank' },
    warnings: [],
  });
});

test("a version in a file's name comes last", () => {
  const versionOf = (version?: string, given?: string) =>
    read('schema.json', JSON.stringify({ name: 'a', version, resources: {} }), {
      version: given,
      likelyVersion: 'v1.0',
    }).version;
  expect([versionOf(), versionOf('2.0'), versionOf('2.0', '3.0')]).toEqual(['1.0', '2.0', '3.0']);
});

test('a number of a Node SDK may be an integer', () => {
  const { model } = read('types/input.d.ts', node);
  const number: TypeRef = { kind: 'primitive', name: 'number' };
  const spell = (type: TypeRef) =>
    inEach(model, (spelling) =>
      spelling
        .type(type, { owner: 'configuration', side: 'output' })
        .map(({ text }) => text)
        .join(''),
    );
  expect(spell(number)).toEqual([
    'number',
    'int or float',
    'int or float64',
    'int or double',
    'Integer or Double',
    'Number',
  ]);
  expect(spell({ kind: 'array', element: number })[2]).toBe('[](int or float64)');
});
