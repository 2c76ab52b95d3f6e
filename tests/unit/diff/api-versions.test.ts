import { describe, expect, it } from 'vitest';
import { diffApiVersions } from '../../../src/diff/api-versions.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import type { ApiSymbol } from '../../../src/model/symbol.ts';
import { crd, kind, property, release } from './support.ts';

const [size, colour, weight] = [property('size'), property('colour'), property('weight')];
const unserved = { served: false };

const changesOf = (before: ApiSymbol[], after: ApiSymbol[]) =>
  diffReleases(release(before, crd), release(after, crd));

const lines = (before: ApiSymbol[], after: ApiSymbol[]) =>
  changesOf(before, after).map(({ severity, kind, symbol, path, successor }) =>
    [severity, kind, symbol.split('/')[1], path, successor && `> ${successor.split('/')[1]}`]
      .filter(Boolean)
      .join(' '),
  );

it('a conversion webhook is missed where there is something to convert', () => {
  const converted = ['v1', 'v2'].map((version) => kind(version, { hasConversionWebhook: true }));
  expect(lines(converted, [kind('v1'), kind('v2')])).toEqual([
    'breaking metadata-changed v1',
    'breaking metadata-changed v2',
  ]);
  expect(lines([converted[0]], [kind('v1')])).toEqual(['compatible metadata-changed v1']);
});

describe('an API version that is retired', () => {
  const old = kind('v1beta1', {}, [size, colour]);
  const heir = kind('v1', {}, [{ ...size, required: true }, weight]);
  const move = [
    'breaking property-removed v1beta1 colour > v1',
    'breaking required-changed v1beta1 size > v1',
    'compatible property-added v1beta1 weight > v1',
  ];

  it.each([
    ['api-version-removed', []],
    ['served-changed', [kind('v1beta1', unserved, [property('noise', { required: true })])]],
  ])('by %s names its successor and what the move changes', (how, left) => {
    expect(lines([old], [heir, ...left])).toEqual([
      'compatible api-version-added v1',
      `breaking ${how} v1beta1 > v1`,
      ...move,
    ]);
  });

  it('says so in its reasons', () => {
    const [, retirement, removal] = changesOf([old], [heir]);
    expect(retirement?.reason).toMatch(/ Move to `v1`\.$/);
    expect(removal?.reason).toMatch(/^Moving to `v1`: removed/);
  });

  it('has only the breaks of a move to a version that was there', () => {
    expect(lines([old, heir], [heir])).toEqual([
      'breaking api-version-removed v1beta1 > v1',
      ...move.slice(0, 2),
    ]);
  });

  it('is never succeeded by a version that is not served', () => {
    const [before, after] = [kind('v1beta1'), kind('v2', unserved)];
    expect(lines([before, after], [after])).toEqual(['breaking api-version-removed v1beta1']);
  });

  it('asks no move of those who could not use it', () => {
    expect(lines([kind('v1beta1', unserved, [colour]), heir], [heir])).toEqual([
      'compatible api-version-removed v1beta1',
    ]);
  });

  it('is still compared while objects are stored in it', () => {
    const stored = kind('v1beta1', { ...unserved, storage: true }, [size]);
    expect(lines([kind('v1beta1', { storage: true }, [size, colour])], [stored])).toContain(
      'breaking property-removed v1beta1 colour',
    );
  });
});

it.each([
  [true, 'v1beta1'],
  [false, 'v1'],
])('two API versions differ in which is stored', (isOldStored, stored) => {
  const [from, to] = [
    kind('v1beta1', { storage: isOldStored }),
    kind('v1', { storage: !isOldStored }),
  ];
  expect(diffApiVersions(release([from, to], crd), from, to).map(({ reason }) => reason)).toEqual([
    `Objects are stored as \`${stored}\`, whichever version is used.`,
  ]);
});
