import { expect, it } from 'vitest';
import { factsOf } from '../../../src/document/rows/facts.ts';
import { wordsIn } from '../../../src/document/text.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { contextOf } from '../../support/documents.ts';
import { fieldsOf, kindWith } from '../../support/kubernetes.ts';
import { sourceFile } from '../../support/releases.ts';

function factsOfSpec(release: Release): string[] {
  const spec = fieldsOf(release).get('spec');
  return (spec ? factsOf(contextOf(release), spec, 'input') : []).map(({ label, parts }) => {
    const words = parts.map((part) => (typeof part === 'string' ? part : wordsIn(part.text)));
    return `${label}: ${words.join(' ')}`;
  });
}

it.each([
  ['{type: string, allOf: [{enum: [p, q]}, {enum: [q]}]}', ['Allowed values: "q"'], 'q'],
  [
    '{type: string, enum: [p, q], not: {enum: [p]}}',
    ['Allowed values: "p" "q"', 'Must not meet: "p"'],
    'q',
  ],
  [
    '{type: integer, minimum: 1, maximum: 9, allOf: [{minimum: 5, exclusiveMinimum: true}, {maximum: 20}]}',
    ['Range: above 5 and at most 9'],
    6,
  ],
  [
    '{type: string, pattern: ^p, allOf: [{pattern: ^pq$}]}',
    ['Pattern: ^p', 'Must also meet: pattern ^pq$'],
    'pq',
  ],
  [
    '{type: string, anyOf: [{format: ipv4}, {format: ipv6}]}',
    ['Must meet at least one of: format ipv4 or format ipv6'],
    '10.0.0.10',
  ],
  [
    '{type: integer, oneOf: [{minimum: 100}, {enum: [200]}]}',
    ['Must meet exactly one of: at least 100 or 200'],
    100,
  ],
  [
    '{properties: {a: {type: string}}, anyOf: [{required: [a], properties: {a: {enum: [p]}}}]}',
    ['Must meet at least one of: a is set and a ("p")'],
    { a: 'p' },
  ],
  [
    '{additionalProperties: {type: string}, required: [a]}',
    ['Must also meet: a is set'],
    { a: 'value' },
  ],
])('%s shows %j, and has the example %j', (schema, facts, example) => {
  const release = kindWith(schema);
  expect(factsOfSpec(release)).toEqual(facts);
  expect(dataOf(exampleOf(release, release.symbols[0], 'minimal').fields).spec).toEqual(example);
});

it.each(['json', 'yaml'])('shows every digit of a big integer in %s', (format) => {
  const spec = `{"type": "integer", "minimum": -9223372036854775808, "maximum": 9223372036854775807,
    "default": 9007199254740993, "enum": [9007199254740992, 9007199254740993]}`;
  const text = `{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
    "spec": {"group": "demo.dev", "names": {"kind": "Box"},
    "versions": [{"name": "v1", "schema": {"openAPIV3Schema": {"properties": {"spec": ${spec}}}}}]}}`;
  const [release] = readReleases([sourceFile(`box.${format}`, text)], () => expect.unreachable());
  expect(factsOfSpec(JSON.parse(JSON.stringify(release)) as Release)).toEqual([
    'Default: 9007199254740993',
    'Allowed values: 9007199254740992 9007199254740993',
    'Range: -9223372036854775808 to 9223372036854775807',
  ]);
  expect(fieldsOf(release).get('spec')?.type.constraints?.maximum).toBe(2 ** 63);
});
