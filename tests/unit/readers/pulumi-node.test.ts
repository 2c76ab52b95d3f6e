import { describe, expect, test } from 'vitest';
import { NoSchemaError, type Problem } from '../../../src/model/problem.ts';
import { isResource, indexOf } from '../../../src/model/lookup.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { compareWithSchema } from '../../support/agreement.ts';
import { pulumiRelease, sourceFile } from '../../support/releases.ts';

type Files = Record<string, string>;

const header = 'import * as pulumi from "@pulumi/pulumi";\n';

function read(files: Files) {
  const warnings: Problem[] = [];
  const sources = Object.entries(files).map(([path, text]) => sourceFile(path, text));
  const [release, ...others] = readReleases(sources, (problem) => warnings.push(problem));
  if (!release || others.length > 0) throw new Error('Expected one release.');
  const index = indexOf(release);
  return { release, warnings, ...index, box: release.symbols.find(isResource) };
}

function box({ doc = '', members = '', args = '', body = '', token = 'demo:store/box:Box' }) {
  return `${header}import * as pulumiAws from "@pulumi/aws";
import { Box as Other } from "./index";
${doc}
export class Box extends pulumi.CustomResource {
  public static readonly __pulumiType = '${token}';
  public static isInstance(obj: any): obj is Box { return false; }
  ${members}
  constructor(name: string, args: BoxArgs) { ${body} }
}
export interface BoxArgs { ${args} }`;
}

const primitive = (name: string) => ({ kind: 'primitive', name });

test.each([
  ['x: pulumi.Input<string>', { required: true, type: primitive('string') }],
  ['x?: pulumi.Input<number | undefined>', { required: false, type: primitive('number') }],
  ['x: boolean', { type: { ...primitive('boolean'), plain: true } }],
  ['x: any', { type: primitive('any') }],
  [
    'x: pulumi.Input<string>[]',
    { type: { kind: 'array', element: primitive('string'), plain: true } },
  ],
  ['x: pulumi.Input<{[key: string]: any}>', { type: { kind: 'map', element: primitive('any') } }],
  ['x: pulumi.Input<pulumi.asset.Asset | pulumi.asset.Archive>', { type: primitive('asset') }],
  [
    'x: pulumi.Input<string | number>',
    { type: { kind: 'union', members: ['string', 'number'].map(primitive) } },
  ],
  ['x: pulumi.Input<"v1">', { type: primitive('string'), constant: 'v1' }],
  ['x: pulumi.Input<Other>', { type: { kind: 'resource', token: 'demo:store/box:Box' } }],
  [
    'x: pulumi.Input<pulumiAws.iam.Role>',
    { type: { kind: 'external', provider: 'aws', target: 'resource', token: 'aws:iam:Role' } },
  ],
  ['/**\r * One  \r\n *\r * * two\n */ x: any', { description: 'One\n\n* two' }],
  ['"__proto__": pulumi.Input<string>', { name: '__proto__' }],
  [
    '/** Ends *&#47;.\n * @deprecated Use\ny. */ x: any',
    { description: 'Ends */.', deprecation: 'Use\ny.' },
  ],
  ['/**\n * ```ts\n * @deprecated\n * ```\n */ x: any', { description: '```ts\n@deprecated\n```' }],
])('the input %s', (args, expected) => {
  const [input] = read({ 'store/box.ts': box({ args }) }).box?.inputs ?? [];
  expect(input).toEqual({ ...input, ...expected });
});

test.each([
  ['args?.x', {}],
  ['args ? args.x : undefined', {}],
  ['(args?.x) ?? -1', { default: -1 }],
  ['(args?.x) ?? false', { default: false }],
  ['(_a = args.x) !== null && _a !== void 0 ? _a : "a"', { default: 'a' }],
  ['args.x || (<any>utilities.getEnv("A", "B") || "")', { default: '', environment: ['A', 'B'] }],
  [
    'pulumi.output(args.x ?? utilities.getEnvNumber("A")).apply(JSON.stringify)',
    { environment: ['A'] },
  ],
  ['args?.x ? pulumi.secret(args.x) : undefined', { secret: true }],
  ['"v1"', { constant: 'v1' }],
])('an input set to %s', (value, expected) => {
  const body = `if (!opts.id) { resourceInputs["x"] = ${value}; } else { resourceInputs["x"] = undefined; }`;
  const { box: found } = read({ 'box.ts': box({ args: 'x?: any', body }) });
  expect(found?.inputs).toEqual([
    { name: 'x', type: primitive('any'), required: false, ...expected },
  ]);
});

test.each([
  ['bridged', 'demo:myStore/box:Box', 'Lid', 'demo:myStore/Lid:Lid', 'tfbridge20'],
  ['native', 'demo:myStore:Box', 'LidArgs', 'demo:myStore:Lid', undefined],
])('the variants of a %s type are one type', (_, token, input, expected, compatibility) => {
  const { release } = read({
    'mystore/box.ts': box({ token, args: `lid: pulumi.Input<inputs.mystore.${input}>` }),
    'types/input.ts': `export namespace mystore { export interface ${input} { a?: pulumi.Input<string> } }`,
    'types/output.ts': 'export namespace mystore { export interface Lid { a: string } }',
  });
  expect(release.types).toMatchObject([
    { token: expected, properties: [{ required: false }], typescriptRequired: { outputs: ['a'] } },
  ]);
  expect(release.pulumi?.nodejs.compatibility).toBe(compatibility);
});

test("a function's type is as required as its result, and `Args` may be part of a name", () => {
  const { release } = read({
    'box.ts': box({}),
    'types/input.ts': `
      export interface GetBoxLid { a?: string }
      export interface GetBoxLidArgs { a?: pulumi.Input<string> }
      export interface Job { a?: pulumi.Input<string> }
      export interface JobArgs { b?: pulumi.Input<string> }`,
    'types/output.ts': 'export interface GetBoxLid { a: string }',
  });
  expect(release.types).toMatchObject([
    { name: 'getBoxLid', properties: [{ required: true }], typescriptRequired: { inputs: [] } },
    { name: 'Job' },
    { name: 'JobArgs' },
  ]);
});

test.each([
  [
    '(args: GetItArgs, opts?: pulumi.InvokeOptions): Promise<void>',
    { inputs: [{ name: 'a' }], outputs: [] },
  ],
  [
    '(b: string, a: number, opts?: pulumi.InvokeOptions): Promise<string>',
    { inputs: [{ name: 'b' }, { name: 'a' }], positional: true, returns: primitive('string') },
  ],
  [
    '(opts?: pulumi.InvokeOutputOptions): pulumi.Output<GetItArgs>',
    { outputs: [{ name: 'a' }], outputFormOnly: true },
  ],
])('the function getIt%s', (signature, expected) => {
  const { release } = read({
    'getIt.ts': `${header}/** Finds it. */\n/** @deprecated Gone. */
      export function getIt${signature} { return pulumi.runtime.invoke("demo:index:getIt", {}); }
      export interface GetItArgs { a: string }`,
  });
  expect(release.symbols).toMatchObject([
    { token: 'demo:index:getIt', description: 'Finds it.', deprecation: 'Gone.', ...expected },
  ]);
});

describe('a compiled package', () => {
  const files: Files = {
    'package.json':
      '{"name": "@acme/demo", "version": "v1.2.0", "repository": {"url": "git+https://example.com/demo.git"}}',
    'utilities.d.ts': '',
    'box.d.ts': `${header}export declare class Box extends pulumi.ComponentResource {
        static isInstance(obj: any): obj is Box;
        readonly key: pulumi.Output<string | undefined>;
        readonly lids: pulumi.Output<outputs.Lid[]>;
        constructor(name: string, args: BoxArgs);
        open(): pulumi.Output<string>;
      }
      export interface BoxArgs { size: pulumi.Input<enums.Size> }
      export declare namespace Box { interface OpenResult { readonly item: string } }`,
    'box.js': `class Box extends pulumi.ComponentResource {
        constructor(name, args) {
          const a = { aliases: [{ type: "demo:index:Crate" }] };
          const b = { additionalSecretOutputs: ["key"] };
          const c = { replaceOnChanges: ["lids[*].width"] };
        }
        open() { const result = pulumi.runtime.call("demo:index:Box/open", {}); return result.item; }
      }
      Box.__pulumiType = 'demo:index:Box';`,
    'provider.d.ts': `${header}export declare class Provider extends pulumi.ProviderResource { static isInstance(obj: any): boolean; }`,
    'provider.js': `class Provider { static __pulumiType = 'demo'; }`,
    'config/vars.d.ts': 'export declare const host: string;',
    'config/vars.js':
      'Object.defineProperty(exports, "host", { get() { return __config.get("host") ?? "local"; } });',
    'types/input.d.ts': `export interface LidArgs { width?: pulumi.Input<number> }
      export declare function lidArgsProvideDefaults(val: LidArgs): LidArgs;`,
    'types/input.js':
      'function lidArgsProvideDefaults(val) { return { ...val, width: (val.width) ?? 3 }; }',
    'types/output.d.ts': 'export interface Lid { width?: number }',
    'types/enums/index.d.ts': `export declare const Size: { readonly Small: 1 };
      export type Size = (typeof Size)[keyof typeof Size];`,
  };
  const schema = {
    config: { variables: { host: { type: 'string', default: 'local' } } },
    resources: {
      'demo:index:Box': {
        isComponent: true,
        aliases: ['demo:index:Crate'],
        inputProperties: { size: { $ref: '#/types/demo:index:Size' } },
        requiredInputs: ['size'],
        properties: {
          key: { type: 'string', secret: true },
          lids: { type: 'array', items: { $ref: '#/types/demo:index:Lid' } },
        },
        required: ['lids'],
        methods: { open: 'demo:index:Box/open' },
      },
    },
    functions: {
      'demo:index:Box/open': {
        outputs: { properties: { item: { type: 'string' } }, required: ['item'] },
      },
    },
    types: {
      'demo:index:Lid': { type: 'object', properties: { width: { type: 'integer', default: 3 } } },
      'demo:index:Size': { type: 'integer', enum: [{ value: 1 }] },
    },
  };
  const changed = (change: (path: string, text: string) => [string, string]) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => change(path, text)));

  test('agrees with its schema', () => {
    const { release, warnings, types } = read(files);
    expect(compareWithSchema(release, pulumiRelease(schema)).disagreements).toEqual([]);
    expect(warnings).toEqual([]);
    expect(release).toMatchObject({ version: '1.2.0', repository: 'https://example.com/demo' });
    expect(types.get('demo:index:Lid')).toMatchObject({
      properties: [{ default: 3, replaceOnChange: 'sdk' }],
    });
  });

  test('disagrees with another schema', () => {
    const other = pulumiRelease({
      ...schema,
      config: { variables: { host: { type: 'boolean' }, port: { type: 'string' } } },
    });
    expect(compareWithSchema(read(files).release, other).disagreements).toHaveLength(3);
  });

  test.each([
    ['below package/', changed((path, text) => [`package/${path}`, text])],
    ['with a copy in bin/', { ...files, ...changed((path, text) => [`bin/${path}`, text]) }],
    ['with CRLF', changed((path, text) => [path, text.replaceAll('\n', '\r\n')])],
  ])('is the same %s', (_, variant) => {
    expect(read(variant).release).toEqual(read(files).release);
  });

  test('in part, leaves names unresolved with one warning', () => {
    const { box: found, warnings } = read({
      'box.d.ts': files['box.d.ts'] ?? '',
      'box.js': files['box.js'] ?? '',
    });
    expect(found?.inputs[0]?.type).toEqual({ kind: 'unresolved', name: 'Size' });
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('Lid, Size')]);
  });
});

test('declarations alone take their token from the import command', () => {
  const {
    box: found,
    release,
    warnings,
  } = read({
    'box.d.ts': `${header}/** $ pulumi import demo:store/box:Box a b */
      export declare class Box extends pulumi.CustomResource { static isInstance(obj: any): boolean; }`,
  });
  expect([release.name, found?.token, found?.module]).toEqual([
    'demo',
    'demo:store/box:Box',
    'store',
  ]);
  expect(release.known?.code).toBe('unknown');
  expect(warnings).toHaveLength(1);
});

test('a syntax error names its place', () => {
  expect(() => read({ 'box.ts': box({ args: 'x: <' }) })).toThrow(
    /box\.ts: line 11, column \d+: Syntax/,
  );
});

test('a Pulumi program is no SDK', () => {
  const program = `${header}export class Site extends pulumi.ComponentResource {}`;
  expect(() => read({ 'index.ts': program, 'other.ts': '' })).toThrow(NoSchemaError);
});
