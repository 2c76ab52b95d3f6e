import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError, type Problem } from '../../../src/model/problem.ts';
import type { Resource } from '../../../src/model/symbol.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { fieldsOf } from '../../support/kubernetes.ts';
import { sourceFile } from '../../support/releases.ts';

function read(...texts: string[]) {
  const warnings: Problem[] = [];
  const files = texts.map((text, index) => sourceFile(`${index}.yaml`, text));
  const [release] = readReleases(files, (problem) => warnings.push(problem));
  if (!release) throw new Error('There is no release.');
  return { release, warnings, kinds: release.symbols as Resource[] };
}

function crd(field = '{type: string}', group = 'demo.example.com') {
  return `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: ${group}
  names: {kind: Box, plural: boxes}
  versions:
  - {name: v1, served: yes, storage: on, schema: {openAPIV3Schema: {properties: {spec: ${field}}}}}
`;
}

const sample = readFileSync(
  new URL('../../../schemas/lockbox-operator/0.4.0/crds.yaml', import.meta.url),
  'utf8',
);
const [any, integer, string] = ['any', 'integer', 'string'].map((name) => ({
  kind: 'primitive',
  name,
}));

describe('a field', () => {
  it.each([
    ['{x-kubernetes-int-or-string: true}', { type: { kind: 'union', members: [integer, string] } }],
    [
      '{anyOf: [{type: string}, {type: integer}]}',
      { type: { kind: 'union', members: [integer, string] } },
    ],
    [
      '{description: Rules., items: {description: A rule.}}',
      { description: 'Rules.\n\nEach item: A rule.', type: { kind: 'array', element: any } },
    ],
    [
      '{description: Ports., additionalProperties: {description: A port.}}',
      { description: 'Ports.\n\nEach value: A port.', type: { kind: 'map', element: any } },
    ],
    [
      '{description: Rules., items: {description: Rules.}}',
      { description: 'Rules.', type: { kind: 'array', element: any } },
    ],
    ['{type: object}', { type: { kind: 'map', element: any } }],
    [
      '{x-kubernetes-preserve-unknown-fields: yes}',
      { type: { ...any, constraints: { freeForm: true } } },
    ],
    [
      '{items: {type: string, enum: [on, =, 1.10], description: Ops.}, x-kubernetes-list-type: set}',
      {
        description: 'Ops.',
        type: {
          kind: 'array',
          set: true,
          element: { ...string, constraints: { values: ['on', '=', '1.10'] } },
        },
      },
    ],
    [
      '{type: boolean, default: off}',
      { type: { kind: 'primitive', name: 'boolean' }, default: false },
    ],
    ['{type: string, default: ""}', { type: string, default: '' }],
    ['{type: integer, default: 0644}', { type: integer, default: 420 }],
    [
      '{type: integer, allOf: [{minimum: 0}]}',
      { type: { ...integer, constraints: { minimum: 0 } } },
    ],
    [
      '{x-kubernetes-validations: [{rule: self == oldSelf, message: Fixed.}]}',
      {
        immutable: true,
        type: { ...any, constraints: { rules: [{ rule: 'self == oldSelf', message: 'Fixed.' }] } },
      },
    ],
    [
      '{type: string, not: {enum: [a]}}',
      {
        type: {
          ...string,
          constraints: { combinations: [{ count: 'none', options: [{ values: ['a'] }] }] },
        },
      },
    ],
  ])('reads %s', (field, property) => {
    const { release, warnings } = read(crd(field));
    expect(fieldsOf(release).get('spec')).toEqual({ name: 'spec', required: false, ...property });
    expect(warnings).toEqual([]);
  });

  const option = (required: string[], forbidden: string[] = []) => ({ required, forbidden });
  it.each([
    ['oneOf: [{required: [a]}, {required: [b]}]', 'exactlyOne', [option(['a']), option(['b'])]],
    [
      'allOf: [{anyOf: [{required: [a]}, {required: [b]}]}]',
      'atLeastOne',
      [option(['a']), option(['b'])],
    ],
    ['not: {required: [a, b]}', 'none', [option(['a', 'b'])]],
    [
      'oneOf: [{required: [a], not: {anyOf: [{required: [b]}]}}, {required: [b]}]',
      'exactlyOne',
      [option(['a'], ['b']), option(['b'])],
    ],
  ])('reads %s as a choice', (condition, count, options) => {
    const fields = fieldsOf(read(crd(`{properties: {a: {}, b: {}}, ${condition}}`)).release);
    expect(fields.get('spec')?.type.constraints?.choices).toEqual([{ count, options }]);
    expect(fields.get('spec.a')?.required).toBe(false);
  });

  it('is optional when it has a default', () => {
    const fields = fieldsOf(
      read(crd('{required: [a, b], properties: {a: {}, b: {default: 1}}}')).release,
    );
    expect([fields.get('spec.a')?.required, fields.get('spec.b')?.required]).toEqual([true, false]);
  });

  it('may have any name', () => {
    const object = '{properties: {b: {properties: {type: {}}}}}';
    const { release } = read(crd(`{properties: {__proto__: {}, a: ${object}, a.b: ${object}}}`));
    expect([...fieldsOf(release).keys()]).toEqual(
      expect.arrayContaining(['spec.__proto__', 'spec.a.b.type', 'spec.a.b.b.type']),
    );
  });

  it('gets a warning for a type that does not exist', () => {
    expect(read(crd('{type: int}')).warnings).toMatchObject([
      { place: 'spec.versions[0].schema.openAPIV3Schema.properties.spec.type' },
    ]);
  });
});

describe('a definition', () => {
  it('gives a resource for each version', () => {
    const { release, kinds, warnings } = read(sample);
    expect([release.name, warnings]).toEqual(['lockbox', []]);
    expect(kinds.map(({ token, deprecation }) => [token, deprecation !== undefined])).toEqual([
      ['lockbox.example.com/v1/SyncedSecret', false],
      ['lockbox.example.com/v1/Vault', false],
      ['lockbox.example.com/v1alpha1/RotationPolicy', false],
      ['lockbox.example.com/v1beta1/SyncedSecret', true],
    ]);
    const vault = kinds[1];
    expect(vault?.inputs.map(({ name }) => name)).toEqual([
      'apiVersion',
      'kind',
      'metadata',
      'spec',
    ]);
    expect(vault?.outputs.map(({ name }) => name)).toEqual(['status']);
    expect(vault?.kubernetes).toMatchObject({
      scope: 'Cluster',
      subresources: ['status', 'scale'],
    });
    const fields = fieldsOf(release, vault?.token);
    expect(fields.get('metadata')?.description).toContain('/common-definitions/object-meta/');
    expect(fields.has('metadata.namespace')).toBe(false);
    expect(fields.get('metadata.name')).toMatchObject({
      required: true,
      type: { constraints: { maxLength: 52 } },
    });
  });

  it('may be v1beta1, with one version and no schema', () => {
    const [kind] = read(`kind: CustomResourceDefinition
spec:
  {group: a.io, version: v2, names: {kind: Box}, subresources: {status: {}},
   additionalPrinterColumns: [{name: Size, type: integer, JSONPath: .spec.size, priority: 1}]}`).kinds;
    expect(kind).toMatchObject({
      token: 'a.io/v2/Box',
      constraints: { freeForm: true },
      kubernetes: {
        served: true,
        storage: true,
        subresources: ['status'],
        columns: [{ jsonPath: '.spec.size', wide: true }],
      },
    });
  });

  const item = crd().replaceAll('\n', '\n  ');
  it.each([
    ['among other objects', [`---\nkind: Role\n---\n---\n${crd()}`]],
    ['in a List', [`kind: List\nitems:\n- kind: Role\n- ${item}`]],
    [
      'in a typed list',
      [`kind: CustomResourceDefinitionList\nitems:\n- ${item.slice(item.indexOf('spec'))}`],
    ],
    ['twice', [crd(), crd()]],
    [
      'beside a patch',
      [crd(), 'kind: CustomResourceDefinition\nmetadata: {name: a}\nspec: {conversion: {}}'],
    ],
    ['beside the template of another kind', [crd(), 'kind: Role\n{{- include "a" . }}']],
  ])('reads the same %s', (_, texts) => {
    expect(read(...texts)).toEqual(read(crd()));
  });

  it('warns when another file disagrees', () => {
    expect(read(crd(), crd('{type: integer}')).warnings).toMatchObject([
      { file: '1.yaml', message: expect.stringContaining('differently in 0.yaml') },
    ]);
  });

  it.each([
    [['cert-manager.io', 'acme.cert-manager.io'], 'cert-manager'],
    [['gateway.networking.k8s.io', 'gateway.networking.x-k8s.io'], 'gateway'],
    [['s3.aws.upbound.io', 'ec2.aws.upbound.io'], 'aws'],
  ])('names the release of %j', (groups, name) => {
    expect(read(...groups.map((group) => crd('{}', group))).release.name).toBe(name);
  });

  it.each([
    [[`{{- if .Values.crds }}\n${crd()}{{- end }}`]],
    [[crd(), `${crd()}metadata:\n  labels:\n    {{- toYaml $labels }}`]],
    [[crd('{}', '{{ .Values.group }}')]],
    [[crd('{}', '"{{ .Values.group }}"')]],
  ])('is refused as a Helm template: %#', (texts) => {
    expect(() => read(...texts)).toThrow('helm template');
  });

  it.each([`{{- if .Values.crds }}\n${crd()}{{- end }}`, crd('{}', '"{{ .Values.group }}"')])(
    "leaves out a chart's template only beside plain CRDs: %#",
    (text) => {
      const [plain, template] = [
        sourceFile('crds/a.yaml', crd()),
        sourceFile('templates/b.yaml', text),
      ];
      const warnings: Problem[] = [];
      const warn = (problem: Problem) => void warnings.push(problem);
      expect(readReleases([plain, template], warn)).toEqual(readReleases([plain], warn));
      expect(() => readReleases([sourceFile('Chart.yaml', 'name: a'), template], warn)).toThrow(
        'helm template',
      );
      expect(warnings).toMatchObject([
        { file: 'templates/b.yaml', message: expect.stringContaining('left out') },
      ]);
    },
  );

  it('is no template for braces in a description', () => {
    const text = crd('{description: "In {{projectID}}."}');
    expect(fieldsOf(read(text).release).get('spec')?.description).toBe('In {{projectID}}.');
    expect(() => read(`${text}a: 1\nb: 2\n c: 3`)).toThrow('Invalid YAML');
  });

  it('gives a model or an InputError with any value replaced', () => {
    const lines = sample.split('\n');
    fc.assert(
      fc.property(fc.nat(lines.length - 1), fc.json({ maxDepth: 2 }), (at, value) => {
        const line = lines[at]?.replace(/: .*/, () => `: ${value}`) ?? '';
        try {
          read(lines.with(at, line).join('\n'));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('a Crossplane XRD', () => {
  const xrd = (version: string, extra = '') =>
    crd('{properties: {size: {type: string}}}')
      .replace('k8s.io/v1', `crossplane.io/${version}`)
      .replace('CustomResource', 'CompositeResource')
      .replace('storage', 'referenceable') + extra;

  it('of v1 gives a cluster-scoped composite and its claim', () => {
    const { release, kinds } = read(
      xrd('v1', '  claimNames: {kind: Claim}\n  defaultCompositeDeletePolicy: Foreground'),
    );
    expect(kinds.map(({ kubernetes }) => kubernetes)).toMatchObject([
      { scope: 'Cluster', storage: true, subresources: ['status'] },
      { scope: 'Namespaced', categories: ['claim'] },
    ]);
    expect(kinds.map(({ description }) => description)).toEqual([
      expect.stringContaining('its claim, `Claim`'),
      expect.stringContaining('composite resource `Box`'),
    ]);
    expect([...fieldsOf(release).keys()]).toEqual(
      expect.arrayContaining(['spec.size', 'spec.claimRef', 'status.conditions.type']),
    );
    expect(fieldsOf(release, kinds[1]?.token).get('spec.compositeDeletePolicy')?.default).toBe(
      'Foreground',
    );
  });

  it('of v2 is namespaced, with its settings under spec.crossplane', () => {
    const fields = fieldsOf(read(xrd('v2')).release);
    expect(
      ['metadata.namespace', 'spec.crossplane.compositionRef', 'spec.compositionRef'].map((path) =>
        fields.has(path),
      ),
    ).toEqual([true, true, false]);
  });
});
