import fc from 'fast-check';
import { expect, it } from 'vitest';
import { effectOf } from '../../../src/diff/change.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { propertyRuns } from '../../support/property.ts';
import {
  call,
  crd,
  enumeration,
  list,
  named,
  object,
  primitive,
  property,
  release,
  resource,
  string,
  terraform,
  union,
} from './support.ts';

const settings = { seed: 4, numRuns: 30 };
const typeNames = ['Lid', 'Knob', 'Tone'];

const leaves = [string, primitive('number'), ...typeNames.map(named)];
const types = fc.constantFrom<TypeRef>(
  ...leaves,
  ...leaves.map(list),
  union(string, named('Tone')),
);

/** Values of each fact, no two of which mean the same. */
const facts = {
  required: [false, true],
  description: [undefined, 'Big.', 'Small.'],
  deprecation: [undefined, '', 'Old.'],
  default: [undefined, 0, '', null, { a: 1, b: [2] }],
  environment: [undefined, ['A'], ['A', 'B'], ['B', 'A']],
  constant: [undefined, 'a', false],
  secret: [undefined, true],
  replaceOnChange: [undefined, 'sdk'],
  writeOnly: [undefined, true],
  computed: [undefined, true],
  immutable: [undefined, true],
  block: [undefined, true],
  variadic: [undefined, true],
  example: [undefined, 1],
  csharpName: [undefined, 'Extent'],
} satisfies { [Key in keyof Property]?: Property[Key][] };

const someFacts = fc.record(
  Object.fromEntries(
    Object.entries(facts).map(([key, values]) => [key, fc.constantFrom<unknown>(...values)]),
  ),
  { requiredKeys: [] },
);

const properties = fc.uniqueArray(
  fc
    .tuple(fc.constantFrom('a', 'b', '__proto__', 'constructor'), types, someFacts)
    .map(([name, type, rest]) => property(name, { type, ...rest })),
  { selector: ({ name }) => name, minLength: 1, maxLength: 3 },
);

const releases = fc
  .record({
    lists: fc.array(properties, { minLength: 9, maxLength: 9 }),
    resources: fc.subarray(['Box', 'Crate']),
    values: fc.subarray(['x', 'y', 'z']),
  })
  .map(
    ({
      lists: [a = [], b = [], state, c = [], d = [], e = [], f = [], g = [], h = []],
      resources,
      values,
    }) =>
      release(
        [
          resource('Shelf', {
            inputs: a,
            outputs: b,
            state,
            methods: [call('open', { inputs: c })],
          }),
          ...resources.map((name) => resource(name)),
          call('get', { inputs: d, outputs: e }),
          object('Lid', ...f),
          object('Knob', ...g),
          enumeration('Tone', ...values.map((value) => ({ value }))),
        ],
        { configuration: h },
      ),
  );

function listsOf({ configuration, symbols, types }: Release): Property[][] {
  return [
    configuration,
    ...symbols.flatMap((symbol) => [symbol.inputs, symbol.outputs]),
    ...symbols.flatMap((it) =>
      it.kind === 'function' ? [] : [it.state ?? [], ...it.methods.map(({ inputs }) => inputs)],
    ),
    ...types.map((type) => (type.kind === 'object' ? type.properties : [])),
  ].filter((properties) => properties.length > 0);
}

/** Reorders all keys, and all lists but those whose order has a meaning. */
function shuffled<Value>(value: Value, ranks: Iterator<number>, key = ''): Value {
  const shuffle = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, rank: Number(ranks.next().value) }))
      .sort((left, right) => left.rank - right.rank)
      .map(({ item }) => item);
  if (typeof value !== 'object' || value === null || key === 'environment') return value;
  if (Array.isArray(value))
    return shuffle(value.map((item: unknown) => shuffled(item, ranks))) as Value;
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    shuffled<unknown>(inner, ranks, name),
  ]);
  return Object.fromEntries(shuffle(entries)) as Value;
}

const ranks = fc.infiniteStream(fc.noBias(fc.nat()));

it('finds nothing between a release and itself, however it is ordered', () => {
  fc.assert(
    fc.property(releases, ranks, (original, order) => {
      expect(diffReleases(original, structuredClone(original))).toEqual([]);
      expect(diffReleases(original, shuffled(original, order))).toEqual([]);
    }),
    settings,
  );
});

type Mutation = (target: Property, siblings: Property[]) => void;

const mutations: Mutation[] = [
  ...Object.entries(facts).map(([key, values]): Mutation => (target) => {
    const current = JSON.stringify(target[key as keyof Property]);
    const index = values.findIndex((value) => JSON.stringify(value) === current);
    Object.assign(target, { [key]: values[(index + 1) % values.length] });
  }),
  (target) => (target.type = list(target.type)),
  (target) => (target.type = union(target.type, primitive('boolean'))),
  (target) => (target.type = { ...target.type, plain: true }),
  (target) => (target.type = { ...target.type, constraints: { maxLength: 3 } }),
  (target) => (target.readOnly = true),
  (target) => (target.name = 'renamed'),
  (target, siblings) => siblings.splice(siblings.indexOf(target), 1),
];

it.each(mutations.map((mutate, index) => ({ mutate, index })))(
  'finds mutation $index at any property',
  ({ mutate }) => {
    fc.assert(
      fc.property(releases, fc.nat(), (original, place) => {
        const copy = JSON.parse(JSON.stringify(original)) as Release;
        const places = listsOf(copy).flatMap((all) => all.map((target) => ({ target, all })));
        const { target, all } =
          places[place % places.length] ?? expect.fail('There is no property.');
        mutate(target, all);
        expect(diffReleases(original, copy).map(({ path }) => path)).toContain(target.name);
        expect(diffReleases(copy, original).map(({ path }) => path)).toContain(target.name);
      }),
      { ...settings, numRuns: 8 },
    );
  },
);

it('finds as removed one way what it finds as added the other', () => {
  const found = (before: Release, after: Release, effect: string) =>
    diffReleases(before, after)
      .filter((change) => effectOf(change) === effect)
      .map((it) =>
        JSON.stringify([
          it.kind.replace(effect, ''),
          it.symbol,
          it.method,
          it.path ?? it.before ?? it.after,
        ]),
      )
      .sort();
  fc.assert(
    fc.property(releases, releases, (first, second) => {
      expect(found(first, second, 'added')).toEqual(found(second, first, 'removed'));
    }),
    settings,
  );
});

type Edit = (target: Release, place: number) => void;

const pick = <Item>(items: Item[], place: number) => items[place % items.length];

const edits: Edit[] = [
  ...mutations.map((mutate): Edit => (target, place) => {
    const all = pick(listsOf(target), place);
    if (all?.[0]) mutate(all[0], all);
  }),
  (target, place) => target.types.splice(place % 3, 1),
  (target, place) => Object.assign(pick(target.types, place) ?? {}, { description: 'New.' }),
  (target, place) => Object.assign(pick(target.types, place) ?? {}, { module: 'moved' }),
  (target, place) => target.symbols.splice(place % 4, 1),
  (target) =>
    target.symbols.push(resource('Lid', { inputs: [property('a', { type: named('Knob') })] })),
  (target) => {
    const box = target.symbols.find(({ name }) => name === 'Box');
    Object.assign(box ?? {}, resource('Case', { aliases: ['demo:index:Box'] }));
  },
  (target) => (target.known = { typeToken: 'unknown', default: 'docs' }),
  (target) => Object.assign(target, { format: 'pulumi-node', sdkLanguage: 'typescript' }),
];

/** Its types are reached through one that stays as it is, and one of its resources by reference. */
function withHolder(original: Release, parts: Partial<Release>, areAnonymous: boolean): Release {
  const box = property('box', { type: { kind: 'resource', token: 'demo:index:Box' } });
  const middle = object('Middle', property('lid', { type: named('Lid') }), box);
  const holder = resource('Holder', { inputs: [property('middle', { type: named('Middle') })] });
  const types = [...original.types, middle].map((type) =>
    areAnonymous && type.kind === 'object' ? { ...type, anonymous: true } : type,
  );
  return { ...original, ...parts, symbols: [...original.symbols, holder], types };
}

/** As the store loads them: what is equal is one object. */
function sharing(before: Release, after: Release): Release {
  const known = new Map([...before.symbols, ...before.types].map((it) => [JSON.stringify(it), it]));
  const shared = <Member>(member: Member) =>
    (known.get(JSON.stringify(member)) ?? member) as Member;
  return { ...after, symbols: after.symbols.map(shared), types: after.types.map(shared) };
}

it('finds the same when it skips what is unchanged as when it compares everything', () => {
  const originals = fc
    .tuple(releases, fc.constantFrom({}, crd, terraform), fc.boolean())
    .map((parts) => withHolder(...parts));
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(99)), { maxLength: 4 });
  fc.assert(
    fc.property(originals, steps, (before, chosen) => {
      const after = JSON.parse(JSON.stringify(before)) as Release;
      for (const [edit, place] of chosen) edit(after, place);
      const all = diffReleases(before, after, () => () => false);
      expect(diffReleases(before, after)).toEqual(all);
      expect(diffReleases(before, sharing(before, after))).toEqual(all);
    }),
    propertyRuns(150),
  );
});
