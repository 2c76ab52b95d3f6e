import { describe, expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Constraints } from '../../../src/model/constraints.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { ComparisonRoutes } from '../../../src/routes/comparison-routes.ts';
import { blocksOf, comparisonOf } from '../../support/documents.ts';
import { History, pastKey } from '../../../src/document/history.ts';
import {
  anonymous,
  crd,
  kind,
  limited,
  lines,
  list,
  named,
  primitive,
  property,
  release,
  resource,
  terraform,
} from './support.ts';

const [B, C] = ['breaking', 'compatible'];
const box = (inputs: Property[], parts?: Partial<Release>) =>
  release([resource('Box', { inputs }), anonymous('Lid', property('size'))], parts);
const reasons = (before: Release, after: Release) =>
  diffReleases(before, after).map(({ reason }) => reason);

describe('a new CEL rule', () => {
  const filters = (isNew: boolean, rules: string[]) => {
    const values = isNew ? ['Old', 'New'] : ['Old'];
    const members = [
      property('type', { required: true, ...limited({ values }) }),
      property('mode', limited({ values })),
      property('flavour', { ...limited({ values }), default: values.at(-1) }),
      property('items', { required: true, type: list(named('Item')) }),
      ...(isNew ? [property('fresh'), property('filled', { default: 'x' })] : []),
    ];
    const type = { ...named('Spec'), constraints: { rules: rules.map((rule) => ({ rule })) } };
    return release(
      [
        kind('v1', {}, [property('spec', { type })]),
        anonymous('Spec', ...members),
        anonymous('Item', ...members.slice(0, 2)),
      ],
      crd,
    );
  };
  const severities = (before: Release, after: Release) =>
    diffReleases(before, after).flatMap((it) => (it.kind === 'rule-changed' ? it.severity : []));

  it.each([
    ['!(has(self.fresh) && has(self.mode))', C],
    ["!(!has(self.fresh) && self.type == 'New')", C],
    ["!has(self.mode) || self.mode != 'New'", C],
    ["has(self.mode) ? !(self.mode in ['New']) : true", C],
    ["self.type == 'New' ? has(self.fresh) : true", C],
    ['!has(oldSelf.fresh) || has(self.fresh)', C],
    ["self.items.filter(i, i.type == 'New').size() <= 1", C],
    ["self.items.all(i, i.type != 'New') && !self.items.exists(i, i.type == 'New')", C],
    ['has(self.fresh)', B],
    ["self.fresh != ''", B],
    ['!has(self.filled)', B],
    ['!has(self.mode)', B],
    ["self.mode != 'New'", B],
    ["self.flavour != 'New'", B],
    ["self.type != 'Old' || has(self.fresh)", B],
    ["self.items.filter(i, i.type == 'New').size() == 1", B],
    ["self.items.filter(i, i.type == 'Old').size() <= 1", B],
    ["self.items.exists(i, i.type != 'New')", B],
    ['not CEL (', B],
  ])('%s is %s', (rule, severity) => {
    expect(severities(filters(false, []), filters(true, [rule]))).toEqual([severity]);
  });

  it('is no change when it repeats another', () => {
    const [once, twice] = [filters(false, ['a']), filters(false, ['a', 'a'])];
    expect([...lines(once, twice), ...lines(twice, once)]).toEqual([]);
  });
});

it.each<['integer' | 'number' | 'string', Constraints, Constraints, string[]]>([
  ['integer', { minimum: 0, exclusiveMinimum: true }, { minimum: 1 }, []],
  ['integer', { maximum: 9 }, { maximum: 10, exclusiveMaximum: true }, []],
  ['number', { minimum: 0, exclusiveMinimum: true }, { minimum: 1 }, [B]],
  ['number', { minimum: 1 }, { minimum: 0, exclusiveMinimum: true }, [C]],
  ['number', {}, { minimum: 0, exclusiveMinimum: true }, [B]],
  ['string', { values: ['ab'] }, { values: ['ab'], maxLength: 2 }, [C]],
  ['string', { values: ['ab'] }, { values: ['ab'], maxLength: 1 }, [B]],
])('judges the bounds of a %s, %j to %j, as %j', (name, before, after, expected) => {
  const of = (constraints: Constraints) =>
    box([property('size', { type: { ...primitive(name), constraints } })], crd);
  expect(diffReleases(of(before), of(after)).map(({ severity }) => severity)).toEqual(expected);
});

it('says that a new API version is not served', () => {
  const after = release([kind('v1'), kind('v2', { served: false })], crd);
  expect(reasons(release([kind('v1')], crd), after).join()).toContain('not served');
  expect(reasons(release([], crd), after)).toEqual([
    'A new resource.',
    expect.stringContaining('not served'),
  ]);
});

it.each([
  ['6.1.0', '7.0.0', ['breaking metadata-changed demo']],
  ['6.1.0', '6.2.0', []],
  [undefined, '7.0.0', []],
])('reports references that move from %s to %s as %j', (before, after, expected) => {
  const using = (version?: string) => {
    const type: TypeRef = {
      kind: 'external',
      provider: 'aws',
      version,
      target: 'resource',
      token: 'aws:iam:Role',
    };
    return box([property('role', { type }), property('roles', { type: list(type) })]);
  };
  expect(lines(using(before), using(after))).toEqual(expected);
});

it.each<[string, TypeRef, string, TypeRef, boolean]>([
  ['registry', named('Lid'), 'registries', list(named('Lid')), true],
  ['lid', named('Lid'), 'lidConfig', named('Lid'), true],
  ['address', primitive('string'), 'addresses', list(primitive('string')), true],
  ['lid', named('Lid'), 'base', named('Lid'), false],
  ['port', primitive('string'), 'ports', primitive('boolean'), false],
])('takes %s (%j) for replaced by %s (%j): %s', (old, oldType, name, type, expected) => {
  const said = reasons(box([property(old, { type: oldType })]), box([property(name, { type })]));
  expect(said).toHaveLength(2);
  expect(said.includes(`Removed, and probably replaced by \`${name}\`.`)).toBe(expected);
});

describe('in Terraform', () => {
  const lid = (facts: Partial<Property>) => box([property('lid', facts)], terraform);
  const type = list(named('Lid'));

  it('a block that must now appear is one change', () => {
    const required = lid({
      block: true,
      required: true,
      type: { ...type, constraints: { minItems: 1 } },
    });
    expect(lines(lid({ block: true, type }), required)).toEqual([
      'breaking required-changed Box.lid',
    ]);
  });

  it.each([
    [type, '`lid = [{ … }]`.'],
    [named('Lid'), '`lid = { … }`.'],
  ])('a block that becomes an attribute shows its form', (now, form) => {
    expect(reasons(lid({ block: true, type }), lid({ type: now })).join()).toContain(form);
  });

  it('a schema version may rise, but not fall', () => {
    const at = (stateVersion?: number) => release([resource('Box', { stateVersion })], terraform);
    expect(lines(at(), at(1))).toEqual(['compatible storage-changed Box']);
    expect(lines(at(1), at())).toEqual(['breaking storage-changed Box']);
  });

  it('history has one line for changes that read alike, and counts them all', () => {
    const changes = ['A', 'A', 'A', 'A', 'A', 'B'].flatMap((reason) =>
      diffReleases(lid({}), lid({ computed: true })).map((change) => ({ ...change, reason })),
    );
    const history = new History();
    history.record('2.0.0', changes, new ComparisonRoutes(changes, ''));
    expect(history.of(pastKey('resource', 'demo:index:Box'))?.entries).toMatchObject([
      { lines: [{ reason: 'A' }, { reason: 'B' }], counts: { compatible: 6 } },
    ]);
  });

  it('becoming computed is history, but no milestone', () => {
    const changes = diffReleases(lid({}), lid({ computed: true }));
    const history = new History();
    history.record('2.0.0', changes, new ComparisonRoutes(changes, ''));
    const milestones = ['', 'lid'].map(
      (path) => history.of(pastKey('resource', 'demo:index:Box'))?.milestones.get(path) ?? {},
    );
    expect(milestones).toEqual([{}, {}]);
    expect(history.of(pastKey('resource', 'demo:index:Box'))?.entries).toHaveLength(1);
  });
});

it.each([
  [10, 0],
  [11, 11],
])('of %i mild changes, folds %i', (count, expected) => {
  const added = Array.from({ length: count }, (_, index) => property(`p${index}`));
  const [section] = comparisonOf(box([property('gone')]), box(added))
    .flatMap(blocksOf)
    .flatMap((block) => (block.kind === 'changes' ? block.sections : []));
  expect([section?.rows.length, section?.folded.length]).toEqual([count + 1 - expected, expected]);
});
