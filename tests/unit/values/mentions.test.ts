import { expect, it } from 'vitest';
import type { JsonValue } from '../../../src/model/property.ts';
import { outcomeOf } from '../../../src/values/cel/evaluate.ts';
import type { Mention } from '../../../src/values/mention.ts';
import { fromJson } from '../../../src/values/tree.ts';
import { validateCode } from '../../../src/values/validate-code.ts';
import { crd, primitive, property, release, resource, string } from '../diff/support.ts';

const rules = [{ rule: "self >= duration('1m')" }, { rule: "duration(self) > duration('0s')" }];
const atLeastAMinute = { format: 'duration', rules };
const kind = (version: string, served: boolean) => ({
  ...resource('Box', {
    inputs: [
      property('metadata', { type: primitive('any') }),
      property('size', { required: true, type: primitive('integer') }),
      property('every', { type: { ...string, constraints: atLeastAMinute } }),
      property('former', { deprecation: '' }),
      property('odd', { type: { ...string, constraints: { rules: [{ rule: 'self.odd()' }] } } }),
    ],
  }),
  token: `a.io/${version}/Box`,
  kubernetes: { group: 'a.io', version, served },
});
const boxes = release([kind('v1', true), kind('v0', false)], crd);

function check(role: Mention['role'], json: JsonValue, token = 'a.io/v1/Box') {
  const value = fromJson(json);
  const mentions: Mention[] = [{ tokens: [token], role, value, form: 'data', file: 'a', line: 1 }];
  const code = { mentions, unread: [], notes: [], fileCount: 1 };
  const { remarks, unread } = validateCode(code, [{ title: '', release: boxes, urlOf: () => '' }]);
  return [
    ...remarks.map(({ severity, path, message }) => `${severity} ${path} ${message}`),
    ...unread.map(({ message }) => `unread ${message}`),
  ].join('\n');
}

it.each<[Parameters<typeof check>, RegExp]>([
  [['sets', { size: 1 }], /^$/],
  [['sets', { size: 1, every: '1h' }], /^$/],
  [['sets', { size: 1, every: '59s' }], /^error every breaks a rule[^\n]*$/],
  [['sets', {}], /^error size is required/],
  [['sets', { size: 'secret' }], /^error size must be of type integer, and is a string\.$/],
  [['sets', { size: 1, former: '' }], /^warning former is deprecated/],
  [['sets', { size: 1, odd: '' }], /^unread odd has a rule that could not be evaluated/],
  [['sets', { size: 1, metadata: { name: 'A_b' } }], /^error metadata.name must be/],
  [
    ['sets', { size: 1, metadata: { name: 'a', generateName: '-' } }],
    /^error metadata.generateName must/,
  ],
  [['sets', { size: 1, metadata: { labels: { a: 'b c' } } }], /^error metadata.labels.a must/],
  [['patches', { $patch: 'merge', gone: null }], /^$/],
  [['patches', { sise: 1 }], /^error sise .* Did you mean "size"\?$/],
  [['reads', { sise: null }], /^error sise is not in the schema/],
  [['names', {}], /^$/],
  [['names', {}, 'a.io/v0/Box'], /is not served\. Use a.io\/v1\/Box\.$/],
  [['names', {}, 'a.io/v2/Box'], /^error .* Did you mean "a.io\/v1\/Box"\?$/],
  [['sets', {}, 'b.io/v1/Box'], /^unread None of the files/],
])('validates %j', (given, expected) => {
  expect(check(...given)).toMatch(expected);
});

it.each([
  "quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('1.5k').asInteger() == 1500",
  "quantity('500m').compareTo(quantity('5e-1')) == 0 && !isQuantity('1GB')",
  "cidr('10.0.0.0/8').containsIP('10.1.2.3') && !cidr('10.0.0.0/8').containsCIDR('10.0.0.0/7')",
  "quantity('1k') == quantity('1000') && quantity('1k') != quantity('1Ki')",
  "isSemver('1.2.3-a.1+b') && !isSemver('v1.2.3') && !isSemver('1.02.3') && !isSemver('1.2')",
  "semver('1.10.0').isGreaterThan(semver('1.9.0')) && semver('1.2.3').minor() == 2",
  "semver('1.0.0-a').isLessThan(semver('1.0.0')) && semver('1.0.0+a') == semver('1.0.0+b')",
  "semver('1.0.0-10').isLessThan(semver('1.0.0-a')) && semver('1.0.0-a').isLessThan(semver('1.0.0-a.0'))",
  "!format.dns1123Label().validate('1-a').hasValue() && format.dns1035Label().validate('1-a').hasValue()",
  "format.dns1123Label().validate('').hasValue() && !format.qualifiedName().validate('a.io/B').hasValue()",
  "ip('::1').family() == 6 && cidr('10.0.0.0/8').ip().family() == 4",
  "url('https://a.example:80/b').getHostname() == 'a.example'",
  'sets.contains(self, [1]) && !sets.intersects(self, [3]) && sets.equivalent(self, [2, 1])',
  'self.isSorted() && self.sum() == 3 && self.max() == 2 && self.indexOf(2) == 1',
  "'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'aa'.replace('a', '$&') == '$&$&'",
])('evaluates %s', (rule) => {
  expect(outcomeOf({ rule }, [1n, 2n])).toBe(true);
});
