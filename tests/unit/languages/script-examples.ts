import type { Example } from '../../../src/examples/example.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import type { LanguageId } from '../../../src/model/language.ts';
import type { JsonValue } from '../../../src/model/property.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { ref, spellingOf, symbolOf, text } from './spell.ts';

const secret = { ...text, secret: true };
const resource = (inputProperties: object) => ({
  inputProperties,
  requiredInputs: Object.keys(inputProperties),
});
const shape = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});

/** Defaults pin the values, so that the tests depend on the printers alone. */
const release = pulumiRelease({
  types: {
    'demo:index:Tier': { ...text, enum: [{ value: 'cold-storage' }] },
    [`demo:store:${'Long'.repeat(15)}`]: { ...text, enum: [{ value: 'Standard' }] },
    'demo:index:Rule': shape({ from: { type: 'integer', default: 8 }, signature: secret }),
  },
  resources: {
    'demo:index:Empty': {},
    [`demo:index:${'Wide'.repeat(19)}`]: resource({
      kind: { $ref: `#/types/demo:store:${'Long'.repeat(15)}` },
    }),
    [`demo:index:${'Wide'.repeat(18)}Box`]: resource({ size: { type: 'integer', default: 2 } }),
    'demo:store/v1:Vault': resource({
      class: secret,
      pin: { type: 'integer', secret: true, plain: true },
      rules: { type: 'array', items: ref('Rule') },
      tier: { oneOf: [text, ref('Tier')] },
    }),
    'demo:index:Group': {
      ...resource({ size: { type: 'integer', default: 2 } }),
      isComponent: true,
    },
    'demo:index:Member': resource({
      group: { $ref: '#/resources/demo:index:Group' },
      policy: { $ref: '/cloud/v1.0.0/schema.json#/types/cloud:iam/Policy:Policy' },
      role: { $ref: '/cloud/v1.0.0/schema.json#/resources/cloud:iam/role:Role' },
    }),
    'demo:index:Loop': {
      ...resource({ parent: { $ref: '#/resources/demo:index:Loop' } }),
      isComponent: true,
    },
  },
  functions: {
    'demo:index:getRule': {
      inputs: shape({ rule: ref('Rule'), seal: secret }),
      outputs: shape({ id: text }),
    },
    'demo:index:notify': {
      inputs: { properties: { channel: text, seal: secret, topic: text }, required: ['seal'] },
      multiArgumentInputs: ['channel', 'seal', 'topic'],
    },
  },
});

export function minimalProgram(language: LanguageId, name: string, sdkLanguage?: LanguageId) {
  const example = exampleOf(release, symbolOf(release, name), 'minimal');
  return spellingOf({ ...release, sdkLanguage }, language).example(example).code;
}

/** An example whose only input, `data`, has this value. */
export function exampleWith(value: JsonValue): Example {
  const type: TypeRef = { kind: 'primitive', name: 'any' };
  const property = { name: 'data', type, required: true };
  return {
    ...exampleOf(release, symbolOf(release, 'Empty'), 'minimal'),
    fields: [{ property, value: { type, kind: 'json', value } }],
  };
}

export function programWith(language: LanguageId, value: JsonValue): string {
  return spellingOf(release, language).example(exampleWith(value)).code;
}
