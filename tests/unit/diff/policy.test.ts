import path from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { applyPolicy } from '../../../src/diff/policy.ts';
import { diff } from '../../../src/index.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { readPolicy } from '../../../src/input/config/policy-file.ts';
import type { Release } from '../../../src/model/release.ts';
import { markdownReport, textReport } from '../../support/reports.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { Workspace } from '../../support/provdoc.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { crd, kind, line, property, release } from './support.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const noWarning = () => expect.fail('A warning was given.');

function policyOf(text: string) {
  workspace.write('policy.yaml', text);
  return readPolicy('policy.yaml', workspace.dir, noWarning).policy;
}

const judged = (policy: string, before: Release, after: Release) =>
  applyPolicy(policyOf(policy), 'demo', diffReleases(before, after)).changes;

const fields = (text: string) => kindWith(`{type: object, properties: {${text}}}`);
const old = fields(
  'lid: {type: object, properties: {hinge: {type: string}}}, lids: {type: string}',
);
const now = fields('lid: {type: object, properties: {catch: {type: boolean}}}');

describe('a policy', () => {
  const severitiesBy = (policy: string) => judged(policy, old, now).map((it) => it.severity);

  // The changes: `spec.lid.catch` is added, and `spec.lid.hinge` and `spec.lids` are removed.
  it.each([
    ['', 'compatible breaking breaking'],
    ['accept:', 'compatible breaking breaking'],
    ['rules: [{kind: property-added, severity: breaking}]', 'breaking breaking breaking'],
    [
      'rules: [{severity: docs}, {was: breaking, severity: compatible}]',
      'docs compatible compatible',
    ],
    ['accept: [{symbol: "*/Box", reason: r}]', 'compatible accepted accepted'],
    ['accept: [{symbol: "*", path: spec.lid, reason: r}]', 'compatible accepted breaking'],
    ['accept: [{symbol: "*", path: [x, "*.lids"], reason: r}]', 'compatible breaking accepted'],
    ['accept: [{symbol: "*", path: "spec.li(d|ds)", reason: r}]', 'compatible breaking breaking'],
    ['accept: [{symbol: Box, reason: r}]', 'compatible breaking breaking'],
    ['accept: [{symbol: "*", kind: type-changed, reason: r}]', 'compatible breaking breaking'],
    ['accept: [{symbol: "*", provider: other, reason: r}]', 'compatible breaking breaking'],
    [
      '{rules: [{severity: breaking}], accept: [{symbol: "*", path: "*.catch", reason: r}]}',
      'accepted breaking breaking',
    ],
  ])('%j gives %s', (policy, expected) => {
    expect(severitiesBy(policy).join(' ')).toBe(expected);
  });

  it('shows accepted breaks with their reason in each report', () => {
    const changes = judged('accept: [{symbol: "*", reason: "Never\\nused"}]', old, now);
    const comparisons = [{ provider: 'demo', from: '1', to: '2', changes }];
    const text = textReport(comparisons);
    expect(text).toContain('only accepted breaks.\n0 breaking, 2 accepted, 1 compatible, 0 docs');
    expect(text).toMatch(/accepted +spec\.lids: Removed.* Accepted: Never used\.\n/);
    expect(markdownReport(comparisons)).toMatch(/### Accepted breaks \(2\).*Never used\./s);
  });

  it('warns of the entries that accept nothing, unless they are for another provider', async () => {
    const schema = (resources: object) => ({ name: 'demo', resources });
    workspace.write('old.json', schema({ 'demo:index:Box': {}, 'demo:index:Jar': {} }));
    workspace.write('new.json', schema({ 'demo:index:Jar': {} }));
    workspace.write('team/base.yaml', 'accept: [{symbol: "demo:index:Jar", reason: r}]');
    workspace.write('team/own.yaml', {
      extends: 'base.yaml',
      accept: [
        { symbol: 'demo:index:Box', reason: 'r' },
        { symbol: '*', reason: 'r' },
        { symbol: 'other:index:Box', provider: 'other', reason: 'r' },
      ],
    });
    const options = { cwd: workspace.dir, policy: 'team/own.yaml' };
    const { changes, warnings } = await diff('old.json', 'new.json', options);
    expect(changes).toMatchObject([{ severity: 'accepted', symbol: 'demo:index:Box' }]);
    expect(warnings).toMatchObject([
      { file: expect.stringMatching(/base\.yaml$/), place: 'accept[0]' },
    ]);
  });

  it('is found beside provdoc.yaml, and watched', () => {
    workspace.write('site/provdoc.yaml', 'policy: ours.yaml');
    workspace.write('site/ours.yaml', 'accept: [{symbol: a, reason: r}]');
    const settings = resolveSettings({ config: 'site/provdoc.yaml' }, noWarning, workspace.dir);
    expect(settings.policy?.accept).toMatchObject([{ symbol: ['a'] }]);
    expect(settings.inputPaths).toContain(path.join(workspace.dir, 'site/ours.yaml'));
  });

  it.each([
    ['accept: [{symbol: a}]', /accept\[0\]\.reason: A value is missing/],
    ['accept: [{reason: r}]', /accept\[0\]\.symbol: A value is missing/],
    ['accept: [{symbol: a, path: , reason: r}]', /accept\[0\]\.path: A value is missing/],
    ['accept: [{symbol: a, pth: b, reason: r}]', /accept\[0\]\.pth: .*Did you mean "path"/s],
    ['rules: [{kind: type-change, severity: docs}]', /Did you mean "type-changed"/],
    ['rules: [{severity: accepted}]', /Use one of breaking, compatible, docs/],
    ['rule: []', /Did you mean "rules"/],
    ['rules: [', /policy\.yaml: line \d.*not valid YAML/],
    ['extends: policy.yaml', /extends itself/],
    ['extends: crdfy', /No such policy.*Did you mean "crdify"/s],
  ])('refuses %s', (text, message) => {
    expect(() => policyOf(text)).toThrow(message);
  });
});

const fails = (name: string, before: Release, after: Release) =>
  judged(`extends: ${name}`, before, after).some(({ severity }) => severity === 'breaking');

describe('the crdify policy', () => {
  const within = (place: string, schema: string) =>
    kindWith(place === 'spec' ? schema : '{type: object}', {
      version: 'subresources: {status: {}}',
      fields: place === 'spec' ? '' : `status: ${schema}`,
    });
  const field = (words: string) => `{type: object, properties: {a: {type: string, ${words}}}}`;
  const holder = (more: string, required = '') =>
    `{type: object, required: [${required}], properties: {a: {type: string, default: x}, ${more}}}`;

  const bounds = ['min', 'max'].flatMap((end) => [
    ['integer', `${end}imum`],
    ['string', `${end}Length`],
    ['array, items: {type: string}', `${end}Items`],
    ['object, additionalProperties: {type: string}', `${end}Properties`],
  ]);

  it.each([
    [field('enum: [x]'), field('enum: [x, y]'), true],
    [field('enum: [x, y]'), field('enum: [x]'), true],
    [field('enum: [x]'), field(''), true],
    [field(''), field('enum: [x]'), true],
    [field('pattern: x'), field(''), true],
    [field(''), field('pattern: x'), true],
    [field('pattern: x'), field('pattern: y'), true],
    [field(''), field('default: x'), true],
    [field('default: x'), field(''), true],
    [field(''), field('').replace('string', 'integer'), true],
    [holder('b: {type: string}'), holder(''), true],
    ...bounds.flatMap(([type, name]): [string, string, boolean][] => {
      const bounded = (words: string) =>
        `{type: object, properties: {a: {type: ${type}, ${words}}}}`;
      const [loose, tight] = (name.startsWith('max') ? [4, 3] : [3, 4]).map((limit) =>
        bounded(`${name}: ${limit}`),
      );
      return [
        [bounded(''), tight, true],
        [loose, tight, true],
        [tight, loose, false],
        [tight, bounded(''), false],
      ];
    }),
    [field(''), field('nullable: true'), true],
    [field('nullable: true'), field(''), true],
    [field('description: One.'), field('description: Two.'), true],
    [field('default: x'), field('default: y'), true],
    [field('enum: [x]'), field('enum: [x], maxLength: 9'), true],
    [holder(''), holder('', 'a'), true],
    [holder('', 'a'), holder(''), false],
    [holder(''), holder('b: {type: string, default: x}', 'b'), true],
    [
      holder(''),
      holder('b: {type: object, required: [c], properties: {c: {type: string}}}'),
      false,
    ],
  ])('from %s to %s fails: %s', (before, after, expected) => {
    for (const place of ['spec', 'status'])
      expect(fails('crdify', within(place, before), within(place, after)), place).toBe(expected);
  });

  it('refuses another scope', () => {
    const [before, after] = (['Namespaced', 'Cluster'] as const).map((scope) =>
      release([kind('v1', { scope })], crd),
    );
    expect(fails('crdify', before, after)).toBe(true);
  });

  it('lets an API version retire', () => {
    const before = release([kind('v1beta1', { served: true }, [property('lid')])], crd);
    const after = release([kind('v1', { served: true })], crd);
    expect(fails('crdify', before, after)).toBe(false);
    expect(judged('', before, after).map(line)).toContain('breaking property-removed Box.lid');
  });
});

describe('the schema-tools policy', () => {
  const text = { type: 'string' };
  const a = { a: text };
  const box = (parts: object) => ({ resources: { 'demo:index:Box': parts } });
  const lid = (parts: object) => ({
    ...box({ properties: { lid: { $ref: '#/types/demo:index:Lid' } } }),
    types: { 'demo:index:Lid': { type: 'object', properties: a, ...parts } },
  });
  const call = (parts: object) => ({ functions: { 'demo:index:open': parts } });
  const input = (facts: object) => box({ inputProperties: { a: { ...text, ...facts } } });

  it.each([
    [box({}), {}, true],
    [input({}), box({}), true],
    [input({}), input({ type: 'integer' }), true],
    [input({}), box({ inputProperties: a, requiredInputs: ['a'] }), true],
    [box({}), box({ inputProperties: a, requiredInputs: ['a'] }), true],
    [lid({}), lid({ required: ['a'] }), true],
    [call({}), call({ inputs: { properties: a } }), true],
    [lid({ required: ['a'] }), lid({}), false],
    [box({}), box({ properties: a, required: ['a'] }), false],
    [input({}), input({ default: 'x' }), false],
    [input({}), input({ plain: true }), false],
    [input({}), input({ replaceOnChanges: true }), false],
    [call({}), call({ outputs: { properties: a } }), false],
    [
      box({ stateInputs: { properties: { ...a, b: text } } }),
      box({ stateInputs: { properties: a } }),
      false,
    ],
    [{ provider: { inputProperties: a } }, { provider: {} }, false],
  ])('from %j to %j fails: %s', (before, after, expected) => {
    expect(fails('schema-tools', pulumiRelease(before), pulumiRelease(after))).toBe(expected);
  });
});
