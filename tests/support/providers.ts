import type { SourceFormat } from '../../src/model/release.ts';

/** Gives the content of a text field, and the same content whenever it is asked for that field. */
export type TextOf = (field: string) => string;

export type ProviderFiles = Record<string, string>;

const quoted = (text: string) => JSON.stringify(text);
const jsDoc = (text: string) => `/** ${text.replaceAll('*/', '*&#47;')} */`;

function pulumiSchema(text: TextOf): ProviderFiles {
  const token = (field: string) => `demo:${text('module')}:${text(field)}`;
  const ref = (field: string) => ({ $ref: `#/types/${encodeURIComponent(whole(token(field)))}` });
  const docs = { description: text('description'), deprecationMessage: text('deprecation') };
  const properties = {
    [text('property')]: {
      type: 'string',
      default: text('default'),
      defaultInfo: { environment: [text('environment')] },
      language: { csharp: { name: text('alias') } },
      ...docs,
    },
    fixed: { type: 'string', const: text('constant') },
    choice: ref('enum'),
    lids: { type: 'array', items: ref('type') },
    far: { $ref: `/${text('provider')}/v${text('version')}/schema.json#/types/${token('type')}` },
  };
  const required = Object.keys(properties);
  const schema = {
    name: text('provider'),
    version: text('version'),
    displayName: text('title'),
    description: text('description'),
    publisher: text('title'),
    license: text('title'),
    homepage: text('url'),
    repository: text('url'),
    pluginDownloadURL: text('url'),
    language: {
      nodejs: { packageName: text('package') },
      python: { packageName: text('package') },
      go: { importBasePath: text('package') },
      csharp: { rootNamespace: text('package') },
      java: { basePackage: text('package') },
    },
    config: { variables: properties },
    resources: {
      [token('name')]: {
        ...docs,
        aliases: [{ type: text('alias') }],
        inputProperties: properties,
        requiredInputs: required,
        properties,
        methods: { [text('function')]: token('method') },
      },
    },
    functions: {
      [token('function')]: { ...docs, inputs: { properties, required }, outputs: { properties } },
      [token('method')]: { inputs: { properties } },
    },
    types: {
      [token('type')]: { type: 'object', description: text('description'), properties },
      [token('enum')]: {
        type: 'string',
        enum: [
          { value: text('value'), ...docs },
          { value: 'b', name: text('alias') },
        ],
      },
    },
  };
  return { 'schema.json': JSON.stringify(schema, null, 1) };
}

/** Without lone surrogates, which no URL can hold. */
function whole(text: string): string {
  return Buffer.from(text).toString();
}

function crd(text: TextOf): ProviderFiles {
  const description = text('description');
  const rules = [{ rule: text('rule'), message: text('deprecation') }];
  const properties = {
    [text('property')]: { type: 'string', description, default: text('default') },
    choice: { type: 'string', enum: [text('value'), 'b'] },
    matched: { type: 'string', pattern: text('pattern'), format: text('constant') },
    ruled: { type: 'string', example: text('default'), 'x-kubernetes-validations': rules },
    lids: {
      type: 'array',
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': [text('type')],
      items: { type: 'object', properties: { [text('type')]: { type: 'integer', minimum: 1 } } },
    },
  };
  const spec = { type: 'object', properties, required: Object.keys(properties) };
  const version = (name: string, storage: boolean) => ({
    name,
    served: true,
    storage,
    deprecated: !storage,
    deprecationWarning: text('deprecation'),
    additionalPrinterColumns: [
      { name: text('title'), type: text('constant'), jsonPath: text('pattern'), description },
    ],
    selectableFields: [{ jsonPath: text('pattern') }],
    schema: {
      openAPIV3Schema: { type: 'object', description, properties: { spec }, required: ['spec'] },
    },
  });
  const definition = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    spec: {
      group: text('module'),
      scope: 'Namespaced',
      names: { kind: text('name'), plural: text('alias'), shortNames: [text('alias')] },
      versions: [version('v1', true), version(text('version'), false)],
    },
  };
  return { 'crd.json': JSON.stringify(definition, null, 1) };
}

function openApi(text: TextOf): ProviderFiles {
  const description = text('description');
  const kind = { group: text('module'), version: 'v1', kind: text('name') };
  const lid = `io.k8s.api.${text('package')}.v1.${text('type')}`;
  const properties = {
    [text('property')]: { type: 'string', description, default: text('default') },
    choice: { type: 'string', enum: [text('value'), 'b'], pattern: text('pattern') },
    metadata: { $ref: '#/components/schemas/meta.v1.ObjectMeta' },
    lids: { type: 'array', items: { allOf: [{ $ref: `#/components/schemas/${lid}` }] } },
  };
  const required = Object.keys(properties);
  const path = `/apis/demo/v1/namespaces/{namespace}/${text('alias')}`;
  const schemas = {
    box: { description, properties, required, 'x-kubernetes-group-version-kind': [kind] },
    [lid]: { description, properties: { next: { $ref: `#/components/schemas/${lid}` } } },
  };
  const document = {
    openapi: '3.0.0',
    info: { title: 'Kubernetes', version: text('version') },
    paths: { [path]: { post: { 'x-kubernetes-group-version-kind': kind } } },
    components: { schemas },
  };
  return { 'openapi.json': JSON.stringify(document, null, 1) };
}

function terraform(text: TextOf): ProviderFiles {
  const docs = { description: text('description'), description_kind: 'markdown' };
  const deprecation = { deprecated: true, deprecation_message: text('deprecation') };
  const attributes = {
    [text('property')]: { type: 'string', required: true, ...docs, ...deprecation },
    lids: { type: ['list', ['object', { [text('type')]: 'number' }]], required: true },
  };
  const block = {
    ...docs,
    attributes: {
      ...attributes,
      nested: { nested_type: { nesting_mode: 'map', attributes }, optional: true },
    },
    block_types: { [text('enum')]: { nesting_mode: 'list', min_items: 1, block: { attributes } } },
  };
  const provider = {
    provider: { block },
    resource_schemas: { [text('name')]: { block } },
    data_source_schemas: { [text('name')]: { block: { ...deprecation, attributes } } },
    functions: {
      [text('function')]: {
        ...docs,
        summary: text('title'),
        return_type: 'string',
        parameters: [{ name: text('property'), type: 'string', ...docs }],
      },
    },
  };
  const address = `${text('package')}/${text('provider')}`;
  const schema = { format_version: '1.0', provider_schemas: { [address]: provider } };
  return { 'schema.json': JSON.stringify(schema, null, 1) };
}

function cdktf(text: TextOf): ProviderFiles {
  const declaration = `import { type ManifestConfig } from "@cdktf/provider-kubernetes/lib/manifest";
export interface BoxConfig extends ManifestConfig {
  manifest: {
    apiVersion?: ${quoted(`${text('module')}/${text('version')}`)};
    kind?: ${quoted(text('name'))};
    metadata: { name: string };
    spec: {
      ${jsDoc(`@description ${text('description')}\n * @default ${text('default')}`)}
      ${quoted(text('property'))}: string;
      choice: ${quoted(text('value'))} | "b";
      lids?: { ${quoted(text('type'))}?: number | string }[];
      labels?: { [key: string]: string[] };
    };
  };
}`;
  return { 'box.d.ts': declaration };
}

function nodeSdk(text: TextOf): ProviderFiles {
  const token = (field: string) => quoted(`demo:${text('module')}:${text(field)}`);
  const docs = jsDoc(`${text('description')}\n * @deprecated ${text('deprecation')}`);
  const name = quoted(text('property'));
  const box = `import * as pulumi from "@pulumi/pulumi";
import * as inputs from "./types/input";
import * as enums from "./types/enums";
${docs}
export class Box extends pulumi.CustomResource {
  public static readonly __pulumiType = ${token('name')};
  public readonly ${name}!: pulumi.Output<string | undefined>;
  constructor(name: string, args: BoxArgs, opts?: pulumi.CustomResourceOptions) {
    if (!opts.id) {
      resourceInputs[${name}] = (args?.x) ?? (utilities.getEnv(${quoted(text('environment'))}) || ${quoted(text('default'))});
    }
    const aliasOpts = { aliases: [{ type: ${quoted(text('alias'))} }] };
  }
}
export interface BoxArgs {
  ${docs}
  ${name}: pulumi.Input<string>;
  choice: pulumi.Input<enums.Size>;
  lids: pulumi.Input<pulumi.Input<inputs.Lid>[]>;
}
export function getBox(args: GetBoxArgs, opts?: pulumi.InvokeOptions): Promise<GetBoxResult> {
  return pulumi.runtime.invoke(${token('function')}, { ${name}: args.x }, opts);
}
export interface GetBoxArgs { ${name}?: string }
export interface GetBoxResult { readonly tags: {[key: string]: number} }`;
  return {
    'package.json': JSON.stringify({
      name: text('package'),
      version: text('version'),
      description: text('title'),
      homepage: text('url'),
      pulumi: { resource: true, name: text('provider'), server: text('url') },
    }),
    'box.ts': box,
    'types/input.ts': `export interface Lid { ${quoted(text('type'))}: pulumi.Input<number>; next?: pulumi.Input<inputs.Lid> }`,
    'types/enums/index.ts': `export const Size = { ${docs} Small: ${quoted(text('value'))} } as const;
export type Size = (typeof Size)[keyof typeof Size];`,
  };
}

function pythonSdk(text: TextOf): ProviderFiles {
  const token = (field: string) => quoted(`demo:${text('module')}:${text(field)}`);
  const docs = `""${quoted(text('description'))}""`;
  const name = quoted(text('property'));
  const getter = (member: string, type: string, wireName = quoted(member)) => `
    @property
    @pulumi.getter(name=${wireName})
    def ${member}(self) -> ${type}:
        ${docs}
        return pulumi.get(self, "${member}")
`;
  const box = `from . import _utilities
from ._enums import *
from ._inputs import *
@pulumi.input_type
class BoxArgs:${getter('x', 'pulumi.Input[str]', name)}${getter('choice', "pulumi.Input['Size']")}${getter('lids', "Optional[pulumi.Input[Sequence[pulumi.Input['LidArgs']]]]")}
class Box(pulumi.CustomResource):
    @overload
    def __init__(__self__, resource_name: str, opts=None):
        ${docs}
        ...
    def _internal_init(__self__, resource_name: str, opts=None, x=None):
        pulumi.log.warn(${quoted(`Box is deprecated: ${text('deprecation')}`)})
        if opts.id is None:
            if x is None:
                x = (_utilities.get_env(${quoted(text('environment'))}) or ${quoted(text('default'))})
        alias_opts = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_=${quoted(text('alias'))})])
        super(Box, __self__).__init__(${token('name')}, resource_name, __props__, opts)
${getter('x', 'pulumi.Output[Mapping[str, int]]', name)}
def get_box(x: Optional[str] = None, opts=None):
    __args__ = dict()
    __args__[${name}] = x
    __ret__ = pulumi.runtime.invoke(${token('function')}, __args__, opts=opts).value
`;
  const plugin = { resource: true, name: text('provider'), version: text('version') };
  return {
    'pulumi_demo/pulumi-plugin.json': JSON.stringify({ ...plugin, server: text('url') }),
    'pulumi_demo/_utilities.py': '',
    'pulumi_demo/box.py': box,
    'pulumi_demo/_inputs.py': `@pulumi.input_type\nclass LidArgs:${getter('y', 'pulumi.Input[float]', quoted(text('type')))}`,
    'pulumi_demo/_enums.py': `class Size(str, Enum):\n    SMALL = ${quoted(text('value'))}\n    ${docs}\n`,
  };
}

/** One small provider in each format, with every text field that the format has. */
const providerWriters: Record<SourceFormat, (text: TextOf) => ProviderFiles> = {
  'pulumi-schema': pulumiSchema,
  'pulumi-python': pythonSdk,
  'pulumi-node': nodeSdk,
  crd,
  'kubernetes-openapi': openApi,
  cdktf,
  terraform,
};

export const formats = Object.keys(providerWriters) as SourceFormat[];

export const textFields = `
  provider package version title url module name function method type enum property value
  description deprecation default constant environment alias pattern rule`
  .trim()
  .split(/\s+/);

/** A provider whose fields hold their own names, but for those given. */
export function providerFiles(format: SourceFormat, texts: Record<string, string> = {}) {
  return providerWriters[format]((field) => texts[field] ?? field);
}
