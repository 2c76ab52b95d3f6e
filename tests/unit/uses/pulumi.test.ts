import { expect, test } from 'vitest';
import {
  call,
  enumeration,
  list,
  named,
  object,
  property,
  release,
  resource,
} from '../diff/support.ts';
import { usesIn } from './support.ts';

function version(isOld: boolean) {
  const onlyOld = (name: string) => (isOld ? [property(name)] : []);
  const tiers = isOld ? ['hot', 'cold'] : ['hot'];
  return release(
    [
      resource('Provider', { kind: 'provider', token: 'pulumi:providers:demo' }),
      resource('Box', {
        inputs: [
          ...onlyOld('gone'),
          property('size', { required: !isOld }),
          property('tier', { type: named('Tier') }),
          property('rules', { type: list(named('Rule')) }),
        ],
        outputs: [...onlyOld('gone'), ...onlyOld('arn')],
      }),
      call('getBox', { inputs: onlyOld('gone'), outputs: [property('id'), ...onlyOld('arn')] }),
      object('Rule', ...onlyOld('port'), property('next', { type: named('Rule') })),
      enumeration('Tier', ...tiers.map((value) => ({ value }))),
    ],
    { configuration: onlyOld('token') },
  );
}
const releases = [version(true), version(false)] as const;

/** The properties start on line 6. */
const program = (properties: string, rest = '') =>
  `resources:\n  box:\n    type: demo:Box\n    properties:\n      size: big\n      ${properties}\n${rest}`;

test.for([
  [program('tier: hot'), ''],
  [program('gone: {fn::secret: hunter2}'), 'property-removed gone:6'],
  [program('tier: cold'), 'enum-value-removed :6'],
  [program('tier: ${tier}'), 'enum-value-removed :6?'],
  [program('rules: [{next: {port: "1"}}]'), 'property-removed port:6'],
  [program('rules: ${rules}'), 'property-removed port:6?'],
  [program('', 'outputs:\n  arn: ${box.arn}'), 'property-removed arn:8'],
  ['resources:\n  box:\n    type: demo:index:Box', 'required-changed size:2'],
  ['variables:\n  it:\n    fn::demo:getBox:\n      gone: x', 'property-removed gone:4'],
  [
    'variables:\n  it:\n    fn::invoke:\n      function: demo:getBox\n      return: arn',
    'property-removed arn:5',
  ],
  ['config:\n  demo:token:\n    secure: hunter2', 'property-removed token:2'],
])('%s', async ([code, expected]) => {
  const { uses } = await usesIn(...releases, { 'Pulumi.yaml': code });
  expect(uses.join()).toBe(expected);
});

const project = { 'Pulumi.yaml': 'name: boxes\nruntime: go' };

test('a state stands for a program in any language', async () => {
  const secret = {
    '4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270',
    plaintext: 'hunter2',
  };
  const inputs = { gone: 'x', tier: secret, size: 'big', __defaults: ['size'] };
  const resources = [{ type: 'demo:index:Box', inputs, outputs: { gone: 'x', arn: 'y' } }];
  const state = JSON.stringify({ version: 3, deployment: { resources } }, null, 1);
  const { uses, changes, warnings } = await usesIn(...releases, {
    ...project,
    'stack.json': state,
  });
  expect(uses).toEqual([
    'property-removed arn:stack.json:20?',
    'property-removed gone:stack.json:8',
    'required-changed size:stack.json:7',
    'enum-value-removed :stack.json:9?',
  ]);
  expect(JSON.stringify(changes)).not.toContain('hunter2');
  expect(warnings).toEqual([expect.stringContaining('those of demo have 2 breaking changes')]);
});

test('such a program is not checked without its state', async () => {
  const { unread } = await usesIn(...releases, project);
  expect(unread).toMatchObject([
    { file: 'Pulumi.yaml', message: 'This program is not written in YAML.' },
  ]);
});
