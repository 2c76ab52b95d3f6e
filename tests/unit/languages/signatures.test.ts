import { describe, expect, test } from 'vitest';
import { pulumiRelease } from '../../support/releases.ts';
import { found, inEach, object, ref, resourceOf, spellingOf, symbolOf, text } from './spell.ts';

const self = { __self__: { $ref: '#/resources/demo:index:Box' } };
const release = pulumiRelease({
  language: { go: { liftSingleValueMethodReturns: true } },
  types: { 'demo:index:Lid': object() },
  resources: {
    'demo:index:Box': {
      inputProperties: { lid: ref('Lid') },
      requiredInputs: ['lid'],
      stateInputs: object({ boxSize: text }),
      methods: { open: 'demo:index:Box/open', weigh: 'demo:index:Box/weigh' },
    },
    'demo:index:Lid': { isComponent: true },
  },
  functions: {
    'demo:index:getBox': { inputs: object({ boxSize: text }), outputs: object() },
    'demo:index:ping': {},
    'demo:index:watch': { plain: false, outputs: object() },
    'demo:index:split': {
      inputs: { ...object({ line: text }), required: ['line'] },
      multiArgumentInputs: ['line'],
      outputs: { type: 'array', items: text },
    },
    'demo:index:Box/open': { inputs: object({ ...self, key: text }), outputs: object() },
    'demo:index:Box/weigh': { inputs: object(self), outputs: { type: 'integer', plain: true } },
  },
});

/** Undoes the wrapping, which has a test of its own. */
function unwrapped(code: string): string {
  return code
    .replace(/\(\n\s+/g, '(')
    .replace(/,\n\)/g, ')')
    .replace(/,\n\s+/g, ', ');
}

describe('signatures', () => {
  test.each([
    ['typescript', 'Box', 'new Box(name: string, args: BoxArgs, opts?: CustomResourceOptions)'],
    ['typescript', 'Lid', 'new Lid(name: string, args?: LidArgs, opts?: ComponentResourceOptions)'],
    ['typescript', 'ping', 'function ping(opts?: InvokeOptions): Promise<void>'],
    [
      'typescript',
      'watch',
      'function watchOutput(opts?: InvokeOutputOptions): Output<WatchResult>',
    ],
    [
      'typescript',
      'split',
      'function split(line: string, opts?: InvokeOptions): Promise<string[]>\n\nfunction splitOutput(line: string, opts?: InvokeOutputOptions): Output<string[]>',
    ],
    [
      'python',
      'Lid',
      'Lid(resource_name: str, opts: Optional[ResourceOptions] = None)\n\nLid(resource_name: str, args: Optional[LidInitArgs] = None, opts: Optional[ResourceOptions] = None)',
    ],
    [
      'python',
      'watch',
      'def watch_output(opts: Optional[InvokeOutputOptions] = None) -> Output[WatchResult]',
    ],
    [
      'go',
      'getBox',
      'func LookupBox(ctx *pulumi.Context, args *LookupBoxArgs, opts ...pulumi.InvokeOption) (*LookupBoxResult, error)\n\nfunc LookupBoxOutput(ctx *pulumi.Context, args LookupBoxOutputArgs, opts ...pulumi.InvokeOption) LookupBoxResultOutput',
    ],
    [
      'go',
      'split',
      'func Split(ctx *pulumi.Context, line string, opts ...pulumi.InvokeOption) ([]string, error)\n\nfunc SplitOutput(ctx *pulumi.Context, line pulumi.StringInput, opts ...pulumi.InvokeOption) pulumi.StringArrayOutput',
    ],
    [
      'csharp',
      'getBox',
      'Task<GetBoxResult> GetBox.InvokeAsync(GetBoxArgs? args = null, InvokeOptions? options = null)\n\nOutput<GetBoxResult> GetBox.Invoke(GetBoxInvokeArgs? args = null, InvokeOptions? options = null)',
    ],
    [
      'java',
      'getBox',
      'CompletableFuture<GetBoxResult> DemoFunctions.getBoxPlain(GetBoxPlainArgs args, InvokeOptions options)\n\nOutput<GetBoxResult> DemoFunctions.getBox(GetBoxArgs args, InvokeOptions options)',
    ],
    ['yaml', 'ping', 'fn::invoke:\n  function: demo:ping\n  options: # Invoke options'],
  ] as const)('%s %s', (language, name, expected) => {
    const { code } = found(spellingOf(release, language).signature(symbolOf(release, name)));
    expect(unwrapped(code)).toBe(expected);
  });

  test.each([
    ['typescript', 'open', 'open(args?: Box.OpenArgs): Output<Box.OpenResult>'],
    ['typescript', 'weigh', 'weigh(): Promise<number>'],
    [
      'python',
      'open',
      'def open(self, *, key: Optional[Input[str]] = None) -> Output[Box.OpenResult]',
    ],
    ['python', 'weigh', 'def weigh(self) -> int'],
    [
      'go',
      'open',
      'func (r *Box) Open(ctx *pulumi.Context, args *BoxOpenArgs) (pulumi.StringPtrOutput, error)',
    ],
    ['go', 'weigh', 'func (r *Box) Weigh(ctx *pulumi.Context) (int, error)'],
    ['csharp', 'open', 'public Output<BoxOpenResult> Open(BoxOpenArgs? args = null)'],
  ] as const)('%s method %s', (language, name, expected) => {
    const box = resourceOf(release, 'Box');
    const method = found(box.methods.find((entry) => entry.name === name));
    expect(unwrapped(found(spellingOf(release, language).methodSignature(box, method)).code)).toBe(
      expected,
    );
  });

  function keywordsOf(names: string[], requiredInputs: string[]): string[] {
    const inputProperties = Object.fromEntries(names.map((name) => [name, text]));
    const wide = pulumiRelease({
      resources: { 'demo:index:Box': { inputProperties, requiredInputs } },
    });
    const { code } = found(spellingOf(wide, 'python').signature(symbolOf(wide, 'Box')));
    return code.slice(0, code.indexOf('\n)')).split('\n    ').slice(3);
  }

  test("a Python resource's keywords have the SDK's names, order and defaults", () => {
    expect(keywordsOf(['resourceName', 'lambda', 'ipv4', 'ipVersion'], ['lambda'])).toEqual([
      'ip_version: Optional[Input[str]] = None,',
      'ipv4: Optional[Input[str]] = None,',
      'lambda_: Optional[Input[str]] = None,  # required',
      'resource_name_: Optional[Input[str]] = None,',
    ]);
  });

  test('of a hundred keywords, the required ones are among the ten that are shown', () => {
    const names = Array.from({ length: 99 }, (_, at) => `key${at}`);
    expect(keywordsOf([...names, 'zone'], ['zone']).slice(9)).toEqual([
      'zone: Optional[Input[str]] = None,  # required',
      '# … and 90 more optional keywords',
    ]);
  });

  test('a long one has a line per parameter', () => {
    const { code } = found(
      spellingOf(release, 'python').lookupSignature(resourceOf(release, 'Box')),
    );
    expect(code.split('\n')).toEqual([
      'Box.get(',
      '    resource_name: str,',
      '    id: Input[str],',
      '    opts: Optional[ResourceOptions] = None,',
      '    box_size: Optional[Input[str]] = None,',
      ') -> Box',
    ]);
  });
});

describe('installation', () => {
  const maven = (group: string, version: string) =>
    `<dependency>\n  <groupId>${group}</groupId>\n  <artifactId>my-db</artifactId>\n  <version>${version}</version>\n</dependency>`;
  const named = { name: 'my-db', repository: 'https://example.com/acme/db', language: {} };

  test('defaults, at a version', () => {
    const versioned = pulumiRelease({
      ...named,
      repository: 'https://github.com/pulumi/db',
      version: '2.1.0',
    });
    expect(inEach(versioned, (spelling) => found(spelling.install()).code)).toEqual([
      'npm install @pulumi/my-db@2.1.0',
      'pip install pulumi_my_db==2.1.0',
      'go get github.com/pulumi/db/sdk/v2/go/mydb@v2.1.0',
      'dotnet add package Pulumi.MyDb --version 2.1.0',
      maven('com.pulumi', '2.1.0'),
      'pulumi plugin install resource my-db 2.1.0',
    ]);
  });

  test('a namespace, at a label that is no version', () => {
    const labelled = {
      ...pulumiRelease({ ...named, namespace: 'acme', pluginDownloadURL: 'https://example.com' }),
      version: 'main',
    };
    expect(inEach(labelled, (spelling) => found(spelling.install()).code)).toEqual([
      'npm install @acme/my-db',
      'pip install acme_my_db',
      'go get example.com/acme/db/sdk/go/mydb',
      'dotnet add package Acme.MyDb',
      maven('com.acme', '[0,)'),
      'pulumi plugin install resource my-db --server https://example.com',
    ]);
  });

  test.each([
    ['typescript', { nodejs: { packageName: "it's $(x)" } }, `npm install 'it'\\''s $(x)'`],
    ['python', { python: { packageName: 'a; b' } }, `pip install 'a; b'`],
    ['java', { java: { basePackage: 'a<b&' } }, maven('a&lt;b&amp;', '[0,)')],
  ] as const)('schema text stays text in %s', (id, language, expected) => {
    expect(spellingOf(pulumiRelease({ ...named, language }), id).install()?.code).toBe(expected);
  });

  test('a parameterized package is generated locally', () => {
    const parameterization = { baseProvider: { name: 'base', version: '1.0.0' }, parameter: '' };
    const commands = inEach(
      pulumiRelease({ parameterization }),
      (spelling) => found(spelling.install()).code,
    );
    expect(commands).not.toEqual([]);
    for (const code of commands) expect(code).toMatch(/\npulumi package add base@1\.0\.0 /);
  });
});
