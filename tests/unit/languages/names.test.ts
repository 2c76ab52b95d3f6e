import { describe, expect, test } from 'vitest';
import { importAlias, importPath } from '../../../src/languages/go/packages.ts';
import { snakeCase } from '../../../src/languages/python/snake-case.ts';
import { ecosystemOf } from '../../../src/ecosystems/index.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { found, inEach, object, spellingOf, symbolOf, text } from './spell.ts';

test.each([
  ['adminGroupObjectIDs', 'admin_group_object_ids'],
  ['podCIDR', 'pod_cidr'],
  ['podCIDRSet', 'pod_cidr_set'],
  ['SHA256Hash', 'sha256_hash'],
  ['IPv6Address', 'i_pv6_address'],
  ['DBUser', 'dbuser'],
  ['HTTP_PROXY', 'htt_p__proxy'],
  ['Foo-Bar', 'foo__bar'],
  ['openXJsonSerDe', 'open_x_json_ser_de'],
  ['GetPublicIPs', 'get_public_i_ps'],
  ['3des', '_3des'],
  ['Global', 'global_'],
  ['match', 'match'],
])('%s is %s in snake case', (name, expected) => {
  expect(snakeCase(name)).toBe(expected);
});

describe('property names', () => {
  test.each([
    ['vpcId', 'input', 'vpcId vpc_id VpcId VpcId vpcId vpcId'],
    ['max-age', 'input', 'max-age max_age MaxAge MaxAge maxage max-age'],
    ['default', 'input', 'default default Default Default default_ default'],
    ['lambda', 'input', 'lambda lambda_ Lambda Lambda lambda lambda'],
    ['wait', 'input', 'wait wait Wait Wait wait_ wait'],
    [
      'elementType',
      'input',
      'elementType element_type ElementType_ ElementType elementType elementType',
    ],
    [
      'toBoxOutput',
      'output',
      'toBoxOutput to_box_output ToBoxOutput_ ToBoxOutput toBoxOutput toBoxOutput',
    ],
    ['opts', 'input', 'opts opts_ Opts Opts opts opts'],
    ['opts', 'output', 'opts opts Opts Opts opts opts'],
    ['getId', 'input', 'getId get_id GetId GetId getId getId'],
    ['getId', 'output', 'getId get_id GetId GetId getId_ getId'],
    ['$ref', 'input', '$ref _ref Ref Link $ref $ref'],
  ] as const)('%s as an %s', (name, side, expected) => {
    const language = name === '$ref' ? { csharp: { name: 'Link' } } : {};
    const inputProperties = { [name]: { ...text, language } };
    const release = pulumiRelease({ resources: { 'demo:index:Box': { inputProperties } } });
    const owner = symbolOf(release, 'Box');
    const names = inEach(release, (spelling) =>
      spelling.propertyName(found(owner.inputs[0]), { owner, side }),
    );
    expect(names.join(' ')).toBe(expected);
  });
});

describe('enum members', () => {
  test.each([
    [{ value: 'readOnly' }, 'ReadOnly READ_ONLY ModeReadOnly ReadOnly ReadOnly readOnly'],
    [{ value: 'x', name: 'Fast' }, 'Fast FAST ModeFast Fast Fast x'],
    [{ value: 'read-only' }, 'Read_only READ_ONLY Mode_Read_Only Read_only Readonly read-only'],
    [
      { value: 'linux/arm64' },
      'Linux_arm64 LINUX_ARM64 Mode_Linux_arm64 Linux_arm64 Linux_arm64 linux/arm64',
    ],
    [{ value: '*' }, 'Asterisk ASTERISK ModeAsterisk Asterisk Asterisk *'],
    [{ value: '1' }, 'One ONE ModeOne One One 1'],
    [{ value: '1.2' }, 'Mode_1_2 MODE_1_2 Mode_1_2 Mode_1_2 _1_2 1.2'],
    [{ value: 'equals' }, 'Equals EQUALS ModeEquals EqualsValue Equals equals'],
    [{ value: 'class' }, 'Class CLASS_ ModeClass Class Class_ class'],
  ])('%j', (member, expected) => {
    const release = pulumiRelease({ types: { 'demo:index:Mode': { ...text, enum: [member] } } });
    const type = found(release.types.find((candidate) => candidate.kind === 'enum'));
    const names = inEach(release, (spelling) =>
      spelling.enumMemberName(type, found(type.members[0])),
    );
    expect(names.join(' ')).toBe(expected);
  });
});

describe('qualified names', () => {
  test.each([
    {
      rule: 'a bridged resource',
      schema: { meta: { moduleFormat: '(.*)(?:/[^/]*)' }, resources: { 'demo:s3/box:Box': {} } },
      name: 'Box',
      expected: 'demo.s3.Box demo.s3.Box s3.Box Demo.S3.Box com.pulumi.demo.s3.Box demo:s3:Box',
    },
    {
      rule: 'a function of a hyphenated package',
      schema: { name: 'my-db', functions: { 'my-db:index:getIPs': {} } },
      name: 'getIPs',
      expected:
        'my_db.getIPs my_db.get_ips mydb.GetIPs MyDb.GetIPs com.pulumi.mydb.MydbFunctions.getIPs my-db:getIPs',
    },
    {
      rule: 'renamed modules',
      schema: {
        resources: { 'demo:a.io/v1:Box': { language: { csharp: { name: 'crate' } } } },
        language: {
          nodejs: { moduleToPackage: { 'a.io/v1': 'node/v1' } },
          python: { moduleNameOverrides: { 'a.io/v1': 'py/v1' } },
          go: {
            importBasePath: 'example.com/demo',
            moduleToPackage: { 'a.io/v1': 'go/v1' },
            packageImportAliases: { 'example.com/demo/go/v1': 'gov1' },
          },
          csharp: { namespaces: { demo: 'DEMO', 'a.io/v1': 'Net.V1' } },
          java: { basePackage: 'org.acme', packages: { 'a.io/v1': 'jvm.v1' } },
        },
      },
      name: 'Box',
      expected:
        'demo.node.v1.Box demo.py.v1.Box gov1.Box DEMO.Net.V1.Crate org.acme.demo.jvm.v1.Box demo:a.io/v1:Box',
    },
    {
      rule: 'a function named like its C# method',
      schema: { functions: { 'demo:myMod:invoke': {} } },
      name: 'invoke',
      expected:
        'demo.mymod.invoke demo.mymod.invoke mymod.Invoke Demo.MyMod.InvokeFunction com.pulumi.demo.myMod.MyModFunctions.invoke demo:myMod:invoke',
    },
  ])('$rule', ({ schema, name, expected }) => {
    const release = pulumiRelease(schema);
    const names = inEach(release, (spelling) => spelling.qualifiedName(symbolOf(release, name)));
    expect(names.join(' ')).toBe(expected);
  });
});

describe('clashes in a Go package', () => {
  const release = pulumiRelease({
    resources: {
      'demo:index:Box': {},
      'demo:index:BoxState': {},
      'demo:index:Part': { isComponent: true },
    },
    functions: Object.fromEntries(
      ['index:getBox', 'index:newBox', 'index:getPart', 'index:getLid', 'other:getBox'].map(
        (token) => [`demo:${token}`, {}],
      ),
    ),
    types: {
      'demo:index:Box': object(),
      'demo:index:BoxInput': object(),
      'demo:index:GetLidResult': object(),
      'demo:index:Part': { ...text, enum: [{ value: 'a' }] },
    },
  });
  const go = spellingOf(release, 'go');

  test.each([
    ['index:BoxState', 'BoxStateResource'],
    ['index:getBox', 'LookupBox'],
    ['index:newBox', 'CreateBox'],
    ['index:getLid', 'LookupLid'],
    ['index:getPart', 'GetPart'],
    ['other:getBox', 'GetBox'],
  ])('the symbol %s is %s', (token, expected) => {
    const symbol = found(release.symbols.find((entry) => entry.token === `demo:${token}`));
    expect(go.symbolName(symbol)).toBe(expected);
  });

  test.each([
    ['Box', 'BoxType'],
    ['BoxInput', 'BoxInputType'],
    ['Part', 'PartEnum'],
  ])('the type %s is %s', (name, expected) => {
    const type = found(release.types.find((entry) => entry.name === name));
    expect(go.typeName(type, 'output')).toBe(expected);
  });
});

test('Java inherits id and urn under those names', () => {
  const release = pulumiRelease({ resources: { 'demo:index:Thing': {} } });
  const owner = found(release.symbols.find(({ name }) => name === 'Thing'));
  const names = ecosystemOf(release)
    .implicitOutputs(owner)
    .map((property) =>
      spellingOf(release, 'java').propertyName(property, { owner, side: 'output' }),
    );
  expect(names).toEqual(['id', 'urn']);
});

test('a Go SDK that is split into modules is imported by its pattern', () => {
  const go = {
    importBasePath: 'example.com/sdk/v2',
    importPathPattern: 'example.com/sdk/{module}/v2',
  };
  const release = pulumiRelease({ resources: { 'demo:net:Thing': {} }, language: { go } });
  expect(['', 'net'].map((module) => importPath(release, module))).toEqual([
    'example.com/sdk/v2',
    'example.com/sdk/net/v2',
  ]);
  expect(importAlias(release, 'net')).toBe('net');
});
