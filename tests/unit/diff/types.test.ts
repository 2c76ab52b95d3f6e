import { describe, expect, it } from 'vitest';
import { diffApiVersions } from '../../../src/diff/api-versions.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { knownAs } from '../../../src/model/knowledge.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import {
  anonymous,
  enumeration,
  kind,
  line,
  lines,
  list,
  named,
  object,
  primitive,
  property,
  release,
  resource,
  terraform,
} from './support.ts';

const to = (name: string, type: string) => property(name, { type: named(type) });
const box = (type: string) => resource('Box', { inputs: [to('lid', type)] });
const size = property('size');
const needed = property('size', { required: true });

describe('a named type', () => {
  it('is reported once, with the shortest path from each symbol', () => {
    const withLid = (member: Property) =>
      release([
        box('Lid'),
        resource('Shelf', { outputs: [to('row', 'Row')] }),
        object('Row', to('next', 'Row'), property('lids', { type: list(named('Lid')) })),
        object('Lid', member),
      ]);
    expect(diffReleases(withLid(size), withLid(needed))).toMatchObject([
      {
        severity: 'breaking',
        symbol: 'demo:index:Lid',
        path: 'size',
        reaches: [
          { symbol: 'demo:index:Box', path: 'lid' },
          { symbol: 'demo:index:Shelf', path: 'row.lids' },
        ],
      },
    ]);
  });

  it('is judged by the sides that both releases use', () => {
    const outputs = [to('lid', 'Lid')];
    const before = release([resource('Box', { outputs }), object('Lid', size)]);
    const after = release([resource('Box', { inputs: outputs, outputs }), object('Lid', needed)]);
    expect(lines(before, after)).toEqual([
      'compatible property-added Box.lid',
      'compatible required-changed Lid.size',
    ]);
  });

  it.each<[string, Release, Release, string[]]>([
    [
      'comes with an optional property, whatever it requires',
      release([resource('Box')]),
      release([box('Lid'), object('Lid', needed)]),
      ['compatible property-added Box.lid'],
    ],
    [
      'comes on its own',
      release([]),
      release([object('Lid', to('knob', 'Knob')), object('Knob')]),
      ['compatible type-added Lid'],
    ],
    [
      'goes on its own',
      release([object('Lid', to('lid', 'Lid'))]),
      release([]),
      ['breaking type-removed Lid'],
    ],
    [
      'is renamed, and its members still compared',
      release([box('Lid'), object('Lid', size)]),
      release([box('Top'), object('Top', { ...size, description: 'Big.' })]),
      ['breaking type-renamed Top', 'docs description-changed Top.size'],
    ],
    [
      'gives way to another and stays',
      release([box('Lid'), object('Lid'), object('Top')]),
      release([box('Top'), object('Lid'), object('Top')]),
      ['breaking type-changed Box.lid'],
    ],
    [
      'has other values',
      release([enumeration('Tone', { value: 'a' }, { value: 'b' })]),
      release([enumeration('Tone', { value: 'c' }, { value: 'a', name: 'First' })]),
      [
        'breaking name-changed Tone',
        'breaking enum-value-removed Tone',
        'compatible enum-value-added Tone',
      ],
    ],
  ])('%s', (_, before, after, expected) => {
    expect(lines(before, after)).toEqual(expected);
  });

  it('is compared once in a graph with more paths than could be walked', () => {
    const fan = (last: Property) =>
      release([
        box('T0'),
        ...Array.from({ length: 500 }, (_, n) =>
          object(`T${n}`, to('a', `T${n + 1}`), to('b', `T${n + 1}`)),
        ),
        object('T500', to('again', 'T0'), last),
      ]);
    expect(lines(fan(size), fan(needed))).toEqual(['breaking required-changed T500.size']);
  });
});

it('reports the members of an anonymous type on its symbol, through a change of nesting', () => {
  const blocks = resource('Box', {
    inputs: [property('lid', { type: list(named('Lid')), block: true })],
  });
  const single = resource('Box', { inputs: [{ ...to('lid', 'Lid'), block: true }] });
  expect(
    lines(
      release([blocks, anonymous('Lid', size)], terraform),
      release([single, anonymous('Lid')], terraform),
    ),
  ).toEqual(['breaking nesting-changed Box.lid', 'breaking property-removed Box.lid.size']);
});

describe('an SDK', () => {
  const sdk: Partial<Release> = {
    format: 'pulumi-node',
    sdkLanguage: 'typescript',
    known: knownAs('unknown', ['integer', 'typeToken', 'nestedSecret', 'providerReplace']),
  };
  const schema = release([
    box('Lid'),
    object(
      'Lid',
      property('size', { type: primitive('integer'), secret: true, replaceOnChange: 'provider' }),
    ),
    object('Unused'),
  ]);
  const count = property('size', { type: primitive('number') });
  const partial = property('lid', { type: { kind: 'unresolved', name: 'Lid' } });

  it.each<[string, Release, string[]]>([
    ['what it cannot know', release([box('Guess'), object('Guess', count)], sdk), []],
    ['a type that it leaves out', release([resource('Box', { inputs: [partial] })], sdk), []],
    ['what it does know', release([box('Guess'), object('Guess', size)], sdk), ['type-changed']],
  ])('against a schema, in %s', (_, other, kinds) => {
    expect(diffReleases(schema, other).map(({ kind }) => kind)).toEqual(kinds);
    expect(diffReleases(other, schema).map(({ kind }) => kind)).toEqual(kinds);
  });
});

it('compares two API versions by structure, at the shortest paths', () => {
  const version = (name: string, member: Property) => {
    const inputs = [
      property('apiVersion', { constant: name }),
      to('deep', `${name}Spec`),
      to('lid', `${name}Lid`),
    ];
    const types = [
      object(`${name}Spec`, to('lid', `${name}Lid`), to('self', `${name}Spec`)),
      object(`${name}Lid`, member),
    ];
    return { symbol: kind(name, { storage: name === 'v2' }, inputs), types };
  };
  const [first, second] = [version('v1', size), version('v2', needed)];
  const both = release([first.symbol, second.symbol, ...first.types, ...second.types]);
  const changes = diffApiVersions(both, first.symbol, second.symbol);
  expect(changes.map(line)).toEqual([
    'compatible storage-changed Box',
    'breaking required-changed Box.lid.size',
  ]);
  expect(changes[0]?.symbol).toBe('demo.dev/v2/Box');
});
