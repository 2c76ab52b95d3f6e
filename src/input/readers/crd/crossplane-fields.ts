import type { Mapping } from '../documents/mapping.ts';
import { mergeSchemas, type RawSchema } from '../kubernetes/merge.ts';

/** A composite resource of one of the three scopes, or a claim. */
export type Role = 'Namespaced' | 'Cluster' | 'LegacyCluster' | 'Claim';

type Fields = Record<string, RawSchema>;

const text = { type: 'string' };
const typed = ['apiVersion', 'kind'];
const time = { type: 'string', format: 'date-time' };

function object(description: string, properties: Fields, required: string[] = []): RawSchema {
  return { type: 'object', description, properties, required };
}

function reference(description: string, required: string[], optional: string[] = []): RawSchema {
  const fields = [...required, ...optional].map((name) => [name, text] as const);
  return object(description, Object.fromEntries(fields), required);
}

function selector(description: string): RawSchema {
  const matchLabels = { type: 'object', additionalProperties: text };
  return object(description, { matchLabels }, ['matchLabels']);
}

const selection: Fields = {
  compositionRef: reference('The Composition to use, by name.', ['name']),
  compositionSelector: selector('Chooses the Composition by its labels.'),
  compositionRevisionRef: reference('The revision of the Composition to use, by name.', ['name']),
  compositionRevisionSelector: selector('Chooses the revision of the Composition by its labels.'),
  compositionUpdatePolicy: {
    ...text,
    description: 'Whether to move to each new revision of the Composition.',
    enum: ['Automatic', 'Manual'],
  },
};

function resourceRefs(optional: string[]): RawSchema {
  const items = reference('The resources that were composed.', typed, optional);
  return { type: 'array', items };
}

function settings(optional: string[]): Fields {
  const fields = { ...selection, resourceRefs: resourceRefs(optional) };
  return { crossplane: object('How Crossplane composes this resource.', fields) };
}

const secretDescription = 'The Secret that receives the connection details.';

const specFields: Record<Role, Fields> = {
  Namespaced: settings(['name']),
  Cluster: settings(['name', 'namespace']),
  LegacyCluster: {
    ...selection,
    claimRef: reference('The claim that this resource is bound to.', [
      ...typed,
      'namespace',
      'name',
    ]),
    resourceRefs: resourceRefs(['name', 'namespace']),
    writeConnectionSecretToRef: reference(secretDescription, ['name', 'namespace']),
  },
  Claim: {
    ...selection,
    compositeDeletePolicy: {
      ...text,
      description: 'How the composite resource is deleted along with this claim.',
      enum: ['Background', 'Foreground'],
    },
    resourceRef: reference('The composite resource that this claim is bound to.', [
      ...typed,
      'name',
    ]),
    writeConnectionSecretToRef: reference(secretDescription, ['name']),
  },
};

const conditions: RawSchema = {
  type: 'array',
  'x-kubernetes-list-map-keys': ['type'],
  items: object(
    'Whether the resource is in sync and ready, and why.',
    {
      lastTransitionTime: time,
      message: text,
      observedGeneration: { type: 'integer', format: 'int64' },
      reason: text,
      status: text,
      type: text,
    },
    ['lastTransitionTime', 'reason', 'status', 'type'],
  ),
};

const legacyStatusFields: Fields = {
  claimConditionTypes: {
    type: 'array',
    description: 'The types of the conditions that are copied to the claim.',
    'x-kubernetes-list-type': 'set',
    items: text,
  },
  connectionDetails: object('When the connection details were last written.', {
    lastPublishedTime: time,
  }),
};

/** What Crossplane adds to the schema of an XRD. */
export function addedFields(role: Role, spec: Mapping): RawSchema {
  const isLegacy = role === 'LegacyCluster' || role === 'Claim';
  return {
    required: ['spec'],
    properties: {
      spec: {
        type: 'object',
        properties: mergeSchemas(specFields[role], policyDefaults(role, spec)),
      },
      status: { type: 'object', properties: { conditions, ...(isLegacy && legacyStatusFields) } },
    },
  };
}

function policyDefaults(role: Role, spec: Mapping): Fields {
  if (role === 'Claim') {
    const policy = spec.text('defaultCompositeDeletePolicy') ?? 'Background';
    return { compositeDeletePolicy: { default: policy } };
  }
  const policy = spec.text('defaultCompositionUpdatePolicy') ?? 'Automatic';
  const properties = { compositionUpdatePolicy: { default: policy } };
  return role === 'LegacyCluster' ? properties : { crossplane: { properties } };
}
