import { join } from 'node:path';
import { writeFiles } from '../../../src/build/folders.ts';

/** Plain text in CommonMark, and syntax on at least one platform. */
const texts = [
  '{x}',
  '${x} and $y$',
  '<name>',
  'a < b > c & d',
  '{{< x >}}',
  '{{ x }}',
  '{% x %}',
  '{#x}',
  '{: .x }',
  'a | b || c',
  ':::note',
  ':::',
  'a:b and :smile:',
  '!!! note',
  '=== x',
  'import x from y',
  'export const x = 1',
  'a_b_c and 2 * 3',
  '{{% x %}}',
];

const places = [
  'page',
  'property',
  'nested',
  'deprecation',
  'default',
  'span',
  'listing',
  'value',
  'rule',
  'change',
  'attribute',
] as const;

/** Each text in each place ends with a word of its own, by which it is found in the HTML. */
function samplesIn(place: (typeof places)[number]): string[] {
  return texts.map((text, index) => `${text} ${place}${index}end`);
}

export const samples = places.flatMap(samplesIn);

const oddNames = ['name', 'Name', 'a.b', 'a-b', 'a_b', '{x}', '<name>', 'a|b', '$ref', 'größe'];

function named<Value>(stem: string, values: Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [`${stem}${index}`, value]));
}

const strings = (stem: string, facts: object[]) =>
  named(
    stem,
    facts.map((fact) => ({ type: 'string', ...fact })),
  );

const described = (descriptions: string[]) => descriptions.map((description) => ({ description }));

const oddProperties = Object.fromEntries(oddNames.map((name) => [name, { type: 'string' }]));

function pulumiSchema(version: string, isNewer: boolean): object {
  const inputProperties = {
    ...oddProperties,
    ...strings('described', described(samplesIn('property'))),
    ...strings('spanned', described(samplesIn('span').map((text) => `See \`${text}\`.`))),
    ...strings(
      'defaulted',
      samplesIn('default').map((text) => ({ default: text })),
    ),
    ...strings(
      'old',
      samplesIn('deprecation').map((deprecationMessage) => ({ deprecationMessage })),
    ),
    ...strings(
      'changed',
      samplesIn('change').map((text) => (isNewer ? { deprecationMessage: text } : {})),
    ),
    tree: { $ref: '#/types/odd:index:Tree' },
    mode: { $ref: '#/types/odd:index:Mode' },
  };
  const listings = ['typescript', 'python'].map(
    (language) => `\`\`\`${language}\n${samplesIn('listing').join('\n')}\n\`\`\``,
  );
  const description = [...samplesIn('page'), '## Example Usage', ...listings].join('\n\n');
  const small = {
    description: '{x} <name> {{< x >}} "quoted": a | b',
    inputProperties: oddProperties,
  };
  const names = ['Widget', 'WIDGET', 'Index', 'README', '_Hidden', '01-First', 'Dot.Name'];
  return {
    name: 'odd',
    version,
    resources: {
      'odd:index:Texts': { description, inputProperties },
      ...Object.fromEntries(names.map((name) => [`odd:index:${name}`, small])),
      'odd:widget/v1.2:Widget': small,
      [`odd:index:${isNewer ? 'Added' : 'Removed'}`]: small,
    },
    types: {
      'odd:index:Tree': {
        type: 'object',
        properties: {
          ...oddProperties,
          ...strings('nested', described(samplesIn('nested'))),
          child: { $ref: '#/types/odd:index:Tree' },
        },
      },
      'odd:index:Mode': {
        type: 'string',
        enum: samplesIn('value').map((description, at) => ({ value: texts[at], description })),
      },
    },
  };
}

const definition = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'oddities.odd.example.com' },
  spec: {
    group: 'odd.example.com',
    scope: 'Namespaced',
    names: { kind: 'Oddity', plural: 'oddities' },
    versions: ['v1', 'v1beta1'].map((name) => ({
      name,
      served: true,
      storage: name === 'v1',
      additionalPrinterColumns: [{ name: 'A|B', type: 'string', jsonPath: '.spec[?(@.a||@.b)]' }],
      schema: {
        openAPIV3Schema: {
          type: 'object',
          properties: {
            spec: {
              type: 'object',
              properties: { ...oddProperties, [name]: { type: 'string', pattern: '^(a|`){1,3}$' } },
              'x-kubernetes-validations': samplesIn('rule').map((message) => ({
                rule: 'has(self.name) || 1 < 2',
                message,
              })),
            },
          },
        },
      },
    })),
  },
};

const attributes = strings(
  'attribute',
  samplesIn('attribute').map((description) => ({ description, optional: true })),
);

const terraformSchema = {
  format_version: '1.0',
  provider_schemas: {
    odd: {
      resource_schemas: {
        odd_index: {
          block: { block_types: { a: { nesting_mode: 'list', block: { attributes } } } },
        },
      },
    },
  },
};

/** The words of each image in a project's manual, where a shortcode would be the author's own. */
export const imageTexts = texts
  .filter((text) => !/^\{\{[<%]/.test(text))
  .map((text, index) => `${text} it's "image${index}"`);

const pixel =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const manual: [string, string | Buffer][] = [
  ['Chart.yaml', 'apiVersion: v2\nname: odd-chart\nversion: 1.0.0\n'],
  ['values.yaml', 'size: 1\n'],
  ['README.md', '# Odd\n\nA chart.\n\n![A plan](docs/plan.svg)'],
  [
    'docs/setup/first.md',
    ['# First', ...imageTexts.map((text) => `![${text}](../a%20dot.png)`)].join('\n\n'),
  ],
  ['docs/plan.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"/>'],
  ['docs/a dot.png', Buffer.from(pixel, 'base64')],
];

/** Writes a folder of providers whose names and texts would be syntax if they were not escaped. */
export function writeHostileSchemas(dir: string): void {
  const files = {
    'odd/1.0.0/schema.json': pulumiSchema('1.0.0', false),
    'odd/2.0.0/schema.json': pulumiSchema('2.0.0', true),
    'odd-operator/1.0.0/crd.json': definition,
    'odd-terraform/1.0.0/schema.json': terraformSchema,
  };
  writeFiles(
    dir,
    Object.entries(files).map(([file, schema]) => [file, JSON.stringify(schema)]),
  );
  writeFiles(join(dir, 'odd-chart/1.0.0'), manual);
}
