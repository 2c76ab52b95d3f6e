// Small providers with many choices. Each choice is an edit that some other page may have to show.
import type { Release } from '../../src/model/release.ts';
import { readStrictly } from './kubernetes.ts';
import { pulumiRelease, sourceFile } from './releases.ts';
import { terraformRelease } from './terraform.ts';

/** Gives the first option, or the second once the edit of this name is made. */
type Choose = <Option>(edit: string, first: Option, second: Option) => Option;

const string = { type: 'string' };
const described = (description: string) => ({ ...string, description });
const fenced = (tag: string, code: string) =>
  `\n\n## Example Usage\n\n\`\`\`${tag}\n${code}\n\`\`\`\n`;

export function pulumiSchema(choose: Choose): object {
  const added = (edit: string, members: object) => choose(edit, {}, members);
  const type = (name: string) => ({ $ref: `#/types/demo:index:${name}` });
  const object = (properties: object) => ({ type: 'object', properties });
  const regional = { inputProperties: { zoneHint: string }, requiredInputs: ['zoneHint'] };
  const grade = described('How good it is.');
  const links = [
    '[A shelf](../r/shelf.html#depth), [a rack](../r/rack.html) and',
    '[a tray](https://www.pulumi.com/registry/packages/demo/api-docs/tray/).',
    '{{% ref #/resources/demo:index:Shelf/inputProperties/width %}}',
  ].join(' ');
  const program = 'resources:\n  a:\n    type: demo:Shelf\n    properties:\n      depth: deep';

  return {
    name: 'demo',
    version: choose('major version', '1.0.0', '2.0.0'),
    description: choose('overview', 'Boxes.', 'Boxes and more.'),
    language: {
      nodejs: { compatibility: 'tfbridge20' },
      python: { compatibility: 'tfbridge20', packageName: choose('package', 'demo', 'boxes') },
    },
    provider: { inputProperties: { host: string } },
    resources: {
      'demo:index:Box': {
        description: `${choose('summary', 'A box.', 'A carton.')} ${links}${fenced('yaml', program)}`,
        inputProperties: { lid: type('Lid'), colour: type('Colour'), zoneHint: string, grade },
        requiredInputs: ['lid', ...choose('required', [], ['colour'])],
      },
      'demo:index:Shelf': {
        description:
          `A shelf. ${choose('description', 'It is low.', 'It is high.')}` +
          choose(
            'use elsewhere',
            '',
            fenced('typescript', 'new demo.Box("a", { lid: { shape: "oval" } });'),
          ),
        inputProperties: {
          colour: type('Colour'),
          ...added('linked property', { depth: string }),
          ...added('named property', { width: string }),
          ...added('shared type', { lid: type('Lid') }),
        },
        properties: added('type as output', { stand: type('Stand') }),
      },
      'demo:store:Crate': {
        description: fenced(
          'typescript',
          `new demo.store.Crate("a", { grade: "${choose('shown value', 'fine', 'rough')}" });`,
        ),
        inputProperties: { grade, stand: type('Stand') },
      },
      'demo:app/v1:Job': { inputProperties: { image: string, step: type('Step') } },
      'demo:index:Tag': {
        inputProperties: { text: string, zoneHint: string, stand: type('Stand') },
      },
      ...added('API version', { 'demo:app/v2:Job': { inputProperties: { command: string } } }),
      ...added('user of a type', {
        'demo:index:Pen': { inputProperties: { ink: type('Colour') } },
      }),
      ...added('linked symbol', { 'demo:index:Rack': {} }),
      ...added('symbol in the registry', { 'demo:index:Tray': {} }),
      ...added('Go clash', { 'demo:index:HingeInput': {} }),
      ...added('path clash', { 'demo:index:BOX': {} }),
      ...added('required elsewhere', { 'demo:a:One': regional, 'demo:a:Two': regional }),
    },
    functions: {
      'demo:index:getBox': {
        inputs: object(added('type in a call', { hinge: type('Hinge'), foot: type('Foot') })),
        outputs: object({ label: string }),
      },
      'demo:index:getAll': { inputs: object(added('Python clash', { shelf: type('Shelf') })) },
    },
    types: {
      'demo:index:Lid': object({ shape: string, hinge: type('Hinge') }),
      'demo:index:Hinge': object({
        pin: described(choose('nested description', 'Steel.', 'Brass.')),
        next: type('Hinge'),
      }),
      'demo:index:Stand': object({ foot: type('Foot') }),
      'demo:index:Foot': object({ size: string }),
      'demo:index:Step': object({ run: string }),
      'demo:index:Shelf': object({ name: string }),
      'demo:index:Colour': { ...string, enum: [{ value: choose('enum value', 'red', 'blue') }] },
      ...added('Java clash', { 'demo:index:GetBoxResult': object({ name: string }) }),
    },
  };
}

export function definitions(choose: Choose): object[] {
  const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
  const version = (name: string, spec: object, served = true) => ({
    name,
    served,
    schema: { openAPIV3Schema: object({ spec }, { required: ['spec'] }) },
  });
  const definition = (group: string, kind: string, ...versions: object[]) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    spec: { group, names: { kind }, versions },
  });
  const shelfRef = object(
    { group: string, kind: string, name: string },
    { required: ['group', 'kind', 'name'], description: 'The Shelf that it stands on.' },
  );
  const lid = object({ shape: described(choose('nested description', 'Round.', 'Square.')) });
  return [
    definition(
      'demo.dev',
      'Box',
      version('v1beta1', object({ size: string }), choose('served', true, false)),
      version('v1', object({ shelfRef, lid }, { required: ['shelfRef'] })),
      ...choose('API version', [], [version('v2', object(choose('field', { lid }, {})))]),
    ),
    definition(
      choose('group', 'store.dev', 'depot.dev'),
      'Shelf',
      version('v1', object({ depth: described(choose('description', 'Low.', 'High.')) })),
    ),
  ];
}

const pulumi = (choose: Choose) => pulumiRelease(pulumiSchema(choose));

function kubernetes(choose: Choose): Release {
  const files = definitions(choose).map((it, at) => sourceFile(`${at}.yaml`, JSON.stringify(it)));
  return { ...readStrictly(files), name: 'demo', version: choose('version', '1.0.0', '1.1.0') };
}

function terraform(choose: Choose): Release {
  const optional = { type: 'string', optional: true };
  const schema = (description: string, attributes: object, more = {}) => ({
    block: { description, description_kind: 'markdown', attributes, ...more },
  });
  const example = fenced(
    'terraform',
    'provider "demo" {}\n\nresource "demo_rack" "a" {}\n\nresource "demo_shelf" "a" {\n  depth = "low"\n}',
  );
  const links = '[Depth](shelf.md#depth), [setup](../guides/setup.md#keys), [code](../../main.go).';
  const release = terraformRelease({
    provider: schema('', { host: optional, token: optional }),
    resource_schemas: {
      demo_box: schema(
        `A box. ${links}${example}`,
        { size: optional },
        {
          block_types: {
            lid: { nesting_mode: 'list', ...schema('', choose('field', {}, { shape: optional })) },
          },
        },
      ),
      demo_shelf: schema(
        `A shelf. ${choose('description', 'It is low.', 'It is high.')}`,
        choose('linked property', { depth: optional }, { height: optional }),
      ),
      ...choose('symbol in an example', {}, { demo_rack: schema('', {}) }),
    },
  });
  const fileOf = (name: string) => `docs/resources/${name.replace('demo_', '')}.md`;
  const guide = 'docs/guides/setup.md';
  const heading = choose('heading of a guide', 'Keys', 'Tokens');
  const setting = `provider "demo" {\n  host = var.${choose('setting', 'host', 'server')}\n}`;
  const picture = { article: 'setup', url: 'a.png', file: 'docs/guides/a.png' };
  return {
    ...release,
    version: choose('no version', choose('version', '1.0.0', '1.1.0'), undefined),
    sections: [
      { role: 'example', origin: { kind: 'schema' }, body: [[{ syntax: 'hcl', code: setting }]] },
    ],
    origin: {
      repository: 'https://github.com/acme/demo',
      ref: choose('tag', 'v1', 'v2'),
      branch: choose('branch', 'main', 'trunk'),
    },
    symbols: release.symbols.map((symbol) => ({ ...symbol, file: fileOf(symbol.name) })),
    files: [guide, ...release.symbols.map(({ name }) => fileOf(name))].map((path) => ({
      path,
      inRepository: choose('folder', '', 'provider/') + path,
      editable: path,
    })),
    articles: [
      {
        name: 'setup',
        title: choose('title of a guide', 'Setup', 'Start'),
        file: guide,
        description: `![A](a.png)\n\n## ${heading}${example}`,
      },
    ],
    pictures: [{ ...picture, digest: choose('picture', 'abc', 'def') }],
  };
}

export const editedProviders = { pulumi, kubernetes, terraform };

type Edited<Made> = (choose: Choose) => Made;

export function editsOf(provider: Edited<unknown>): string[] {
  const edits = new Set<string>();
  provider((edit, first) => (edits.add(edit), first));
  return [...edits];
}

export function edited<Made>(provider: Edited<Made>, edits: Iterable<string>): Made {
  const made = new Set(edits);
  return provider((edit, first, second) => (made.has(edit) ? second : first));
}
