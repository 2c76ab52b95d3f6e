import { dump } from 'js-yaml';
import { type ProviderFiles, providerFiles } from './providers.ts';

const nest = (depth: number, open: string, core: string, close: string) =>
  open.repeat(depth) + core + close.repeat(depth);

function edited(files: ProviderFiles, from: string, to: string): ProviderFiles {
  const entries = Object.entries(files);
  if (!entries.some(([, text]) => text.includes(from))) throw new Error(`No file has ${from}.`);
  return Object.fromEntries(entries.map(([file, text]) => [file, text.replace(from, () => to)]));
}

const pulumiWith = (type: string) =>
  `{"name":"demo","resources":{"demo:index:Box":{"inputProperties":{"a":${type}},"requiredInputs":["a"]}}}`;
const lists = (depth: number) => nest(depth, '{"type":"array","items":', '{"type":"string"}', '}');
const crdWith = (schema: string) =>
  edited(providerFiles('crd'), '"choice": {', `"choice": ${schema}, "other": {`);
const terraformWith = (block: string) => ({
  'schema.json': `{"format_version":"1.0","provider_schemas":{"a/demo":{"resource_schemas":{"demo_box":{"block":${block}}}}}}`,
});
const terraformType = (type: string) =>
  terraformWith(`{"attributes":{"a":{"required":true,"type":${type}}}}`);
const nodeWith = (type: string) => edited(providerFiles('pulumi-node'), 'enums.Size', type);
const pythonWith = (type: string) => edited(providerFiles('pulumi-python'), "'Size'", type);

/** Each nests to about the depth that it is given. */
export const nestings: Record<string, (depth: number) => ProviderFiles> = {
  'JSON lists': (depth) => ({ 'schema.json': pulumiWith(lists(depth)) }),
  'YAML lists': (depth) => ({ 'schema.yaml': pulumiWith(lists(depth)) }),
  'Pulumi modules': (depth) => ({
    'schema.json': `{"name":"demo","resources":{"demo:${'submodule/'.repeat(depth)}a:Box":{}}}`,
  }),
  'CRD objects': (depth) =>
    crdWith(
      nest(
        depth / 2 - 5,
        '{"type":"object","required":["inner"],"properties":{"inner":',
        '{}',
        '}}',
      ),
    ),
  'a CRD default': (depth) => crdWith(`{"default":${nest(depth, '[', '1', ']')}}`),
  'Terraform blocks': (depth) =>
    terraformWith(
      nest(
        depth / 3,
        '{"block_types":{"inner":{"nesting_mode":"list","min_items":1,"block":',
        '{}',
        '}}}',
      ),
    ),
  'Terraform lists': (depth) => terraformType(nest(depth, '["list",', '"string"', ']')),
  'Terraform objects': (depth) => terraformType(nest(depth, '["object",{"a":', '"string"', '}]')),
  'cdktf objects': (depth) =>
    edited(providerFiles('cdktf'), 'number | string', nest(depth / 2 - 5, '{ a: ', 'string', ' }')),
  'TypeScript maps': (depth) => nodeWith(nest(depth, '{[key: string]: ', 'string', '}')),
  'TypeScript arrays': (depth) => nodeWith(nest(depth, '', 'string', '[]')),
  'Python lists': (depth) => pythonWith(nest(depth, 'Sequence[', 'str', ']')),
};

export const justBelowLimit = 190;

/** Forty levels of six required properties, each of the next level, and the last of the first. */
export function fan(leaf: string): ProviderFiles {
  const level = (depth: number) => `demo:index:Level${depth % 40}`;
  const names = Array.from('abcdef');
  const members = (depth: number) => ({
    ...Object.fromEntries(names.map((name) => [name, { $ref: `#/types/${level(depth)}` }])),
    leaf: { type: leaf },
  });
  const types = Array.from({ length: 40 }, (_, depth): [string, object] => [
    level(depth),
    { type: 'object', properties: members(depth + 1), required: names },
  ]);
  const root = { inputProperties: members(0), requiredInputs: names, properties: members(0) };
  const schema = { name: 'demo', resources: { 'demo:index:Root': root } };
  return { 'schema.yaml': dump({ ...schema, types: Object.fromEntries(types) }) };
}

/** Three thousand named types, each of which holds the next. */
export function chain(leaf: string): ProviderFiles {
  const link = (at: number) => ({
    next: at < 3000 ? { $ref: `#/types/demo:index:T${at}` } : { type: leaf },
  });
  const types = Array.from({ length: 3000 }, (_, at): [string, object] => [
    `demo:index:T${at}`,
    { type: 'object', properties: link(at + 1) },
  ]);
  const resources = { 'demo:index:Root': { inputProperties: link(0) } };
  return {
    'schema.json': JSON.stringify({ name: 'demo', resources, types: Object.fromEntries(types) }),
  };
}

/** Runs of these take a Markdown parser, or a careless pattern, quadratic time or worse. */
const costlyUnits = [
  ...Array.from('[]*>~` \n'),
  ...['- ', '*a_ ', '[a](', '<!--', '{{% ', '<span pulumi-lang-a="', 'a.', '1'],
];

const inputOf = {
  description: (description: string) => providerFiles('pulumi-schema', { description }),
  comment: (description: string) => providerFiles('crd', { description }),
};

const doubling = Array.from({ length: 60 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

type Case = [name: string, outcome: RegExp, input: () => ProviderFiles];

const built = /^built$/;
const tooDeep = /^\S+: .*nested more than 200 deep/;

export const cases: Case[] = [
  ...Object.entries(nestings).flatMap(([name, input]): Case[] => [
    [`${name}, just below the limit`, built, () => input(justBelowLimit)],
    [`${name}, past the limit`, tooDeep, () => input(240)],
    [`${name}, far past the limit`, tooDeep, () => input(30_000)],
  ]),
  ['a chain of TypeScript operators', tooDeep, () => nodeWith('() => '.repeat(50_000) + 'a')],
  ['YAML aliases', /Aliases/, () => ({ 'a.yaml': `a0: &a0 [x]\n${doubling.join('\n')}` })],
  ['types that fan out in a cycle', built, () => fan('string')],
  ...costlyUnits.flatMap((unit) =>
    Object.entries(inputOf).map(([name, input]): Case => [
      `a ${name} with a run of ${JSON.stringify(unit)}`,
      built,
      () => input(`A\n\n${unit.repeat(90_000 / unit.length)}b`),
    ]),
  ),
];
