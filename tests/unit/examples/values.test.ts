import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { pulumiExample, text, valueOf } from './support.ts';

const integer = { type: 'integer' };
const flag = { type: 'boolean' };
const described = (description: string, schema: object = text) => ({ ...schema, description });
const intOrString = { 'x-kubernetes-int-or-string': true };

test.each<[string, object, unknown]>([
  ['targetPort', integer, 8080],
  ['port', { ...integer, maximum: 1023, minimum: 1 }, 1],
  ['count', { ...integer, minimum: 10, exclusiveMinimum: true, multipleOf: 5 }, 15],
  ['offset', { ...integer, maximum: -3 }, -3],
  ['ratio', { type: 'number', minimum: 0, maximum: 1, exclusiveMaximum: true }, 0.5],
  ['port', intOrString, 8080],
  ['memory', { ...intOrString, pattern: '^[0-9]+[MG]i$' }, '512Mi'],
  ['webhookURL', text, 'https://example.com'],
  ['podCIDRs', { type: 'array', items: text }, ['10.0.0.0/16']],
  ['execution_role_arn', text, 'arn:aws:iam::123456789012:role/example'],
  ['bucketName', text, 'my-bucket'],
  ['constructor', text, 'my-constructor'],
  ['__proto__', text, 'my-proto'],
  ['when', described('A cron expression.'), '0 2 * * *'],
  ['tier', described('Valid values are `gold`, `silver`.'), 'gold'],
  ['tier', described('Possible values: GOLD, SILVER.'), 'GOLD'],
  ['tier', described('One of `gold` or `silver`. Defaults to `silver`.'), 'silver'],
  ['tier', described('Defaults to the tier of the `parent`.'), 'my-tier'],
  ['tier', described('Defaults to `tin`.', { ...text, enum: ['', 'gold'] }), 'gold'],
  ['start', described('An RFC3339 time, e.g. `YYYY-MM-DD`.'), '2030-01-01T00:00:00Z'],
  ['workers', described('Defaults to 4.', integer), 4],
  ['paused', described('Defaults to `false`.', { type: 'boolean' }), false],
  ['driver', described('The driver. Values are: disk, memory, sql'), 'disk'],
  ['log', described('Possible list of values are: ["api", "audit"]. Off at first.'), 'api'],
  ['tier', described('Its values are read once, twice or never.'), 'my-tier'],
  ['principalArn', text, 'arn:aws:iam::123456789012:role/example'],
  ['userArn', text, 'arn:aws:iam::123456789012:user/example'],
  ['widgetARNs', text, 'arn:aws:service:us-east-1:123456789012:resource/example'],
  ['insecureHttps', flag, false],
  ['force_update', described('Valid values are `true` and `false`.', flag), false],
  ['skipChecks', described('Defaults to `true`.', flag), true],
  ['enforce', flag, true],
  ['tier', { ...text, example: 'bronze' }, 'bronze'],
  ['url', { ...text, format: 'ipv4' }, '10.0.0.10'],
  ['code', { ...text, maxLength: 3 }, 'exa'],
  ['code', { ...text, minLength: 10 }, 'example012'],
  ['code', { ...text, pattern: '^[0-9]+(ms|s)$' }, '30s'],
  ['code', { ...text, 'x-kubernetes-validations': [{ rule: "self == 'on'" }] }, 'on'],
  ['labels', { type: 'object', additionalProperties: text }, { app: 'example' }],
  ['options', { type: 'object' }, {}],
  ['options', { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }, { key: 'value' }],
  ['modes', { type: 'array', minItems: 2, items: { ...text, enum: ['a', 'b'] } }, ['a', 'b']],
  ['none', { type: 'array', maxItems: 0, items: text }, []],
  [
    'peers',
    {
      type: 'array',
      minItems: 2,
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['name'],
      items: { type: 'object', properties: { name: text, note: text } },
    },
    [{ name: 'my-peer' }, { name: 'my-peer-2' }],
  ],
])('%s of %j is %j', (name, schema, expected) => {
  expect(valueOf(name, schema)).toEqual(expected);
});

test.each([
  '^projects/[^/]+/topics/[a-z]{3,8}$',
  '\\A(?P<id>[[:upper:]]{4})-\\d{6}\\z',
  '(?i)^\\p{L}{9}:(a|b)$',
  '^(a+)+b$',
])('text is made up to match %s', (pattern) => {
  const value = String(valueOf('code', { ...text, pattern }));
  expect(RE2JS.compile(pattern).matcher(value).find(), value).toBe(true);
  expect(valueOf('code', { ...text, pattern })).toBe(value);
});

test('a pattern that Go refuses is ignored', () => {
  expect(valueOf('code', { ...text, pattern: '(?=a' })).toBe('my-code');
});

test('an integer lies within any bounds that leave room for one', () => {
  const bounds = fc.tuple(fc.integer({ min: -9999, max: 9999 }), fc.nat(50));
  fc.assert(
    fc.property(bounds, ([minimum, span]) => {
      const value = valueOf('port', { ...integer, minimum, maximum: minimum + span });
      expect(value).toBeGreaterThanOrEqual(minimum);
      expect(value).toBeLessThanOrEqual(minimum + span);
    }),
    { seed: 1 },
  );
});

test.each<[string, object, unknown]>([
  ['group', described('For example, "example.com".', { ...text, default: '' }), ''],
  ['allowAll', { ...flag, default: true }, true],
])('the default of a required %s wins', (name, schema, expected) => {
  const resource = { inputProperties: { [name]: schema }, requiredInputs: [name] };
  expect(pulumiExample('minimal', resource).data).toEqual({ [name]: expected });
});

test.each([
  [{ pattern: '^Z', allOf: [{ minLength: 6 }] }, /^Z.{5}/],
  [{ pattern: 'Z$', minLength: 6 }, /.{5}Z$/],
  [{ minLength: 6, allOf: [{ pattern: '^Z' }, { pattern: 'Y$' }] }, /^Z.{4,}Y$/],
  [{ allOf: [{ pattern: 'Y$' }, { pattern: '^Z' }] }, /^Z.*Y$/],
])('a text has every part that %j asks for', (schema, expected) => {
  expect(valueOf('code', { ...text, ...schema })).toMatch(expected);
});
