import type { Property, Scalar } from '../model/property.ts';
import { kindOf } from '../model/symbol.ts';
import type { ObjectType } from '../model/types.ts';
import type { Value } from './example.ts';
import { slotBelow, type Slot } from './slot.ts';
import { withField, type ObjectValue } from './tree.ts';

/** A field's value, or null where any will do. */
type Wanted = Scalar | Record<string, string> | null;

/** By the dotted path of a field. */
type Demands = Record<string, Wanted>;

const binding: Demands = {
  'subjects.kind': 'User',
  'roleRef.apiGroup': 'rbac.authorization.k8s.io',
};

/**
 * What Kubernetes' API server checks in code and its OpenAPI does not say, by API group and type.
 * A role without rules or a binding without subjects would pass, but would show a reader nothing.
 */
const demands = new Map<string, Demands>(
  Object.entries<Demands>({
    'batch/JobSpec': { 'template.spec.restartPolicy': 'Never' },
    'batch/JobTemplateSpec': { spec: null },
    'core/ConfigMap': { data: null },
    'core/Container': { image: null },
    'core/PersistentVolumeClaimSpec': {
      accessModes: 'ReadWriteOnce',
      'resources.requests': { storage: '1Gi' },
    },
    'core/PodTemplateSpec': { spec: null },
    'core/Secret': { data: null },
    'core/ServiceSpec': { ports: null, selector: null },
    'networking.k8s.io/IngressBackend': { 'service.port.number': 80 },
    'networking.k8s.io/IngressSpec': { defaultBackend: null },
    'rbac.authorization.k8s.io/ClusterRole': { rules: null },
    'rbac.authorization.k8s.io/ClusterRoleBinding': { ...binding, 'roleRef.kind': 'ClusterRole' },
    'rbac.authorization.k8s.io/PolicyRule': { apiGroups: '', resources: 'pods', verbs: 'get' },
    'rbac.authorization.k8s.io/Role': { rules: null },
    'rbac.authorization.k8s.io/RoleBinding': { ...binding, 'roleRef.kind': 'Role' },
  }),
);

/** What the server fills in itself, or allows only in rare cases. */
const refusals = new Map([
  ['batch/JobSpec', ['selector', 'manualSelector']],
  ['core/PodSpec', ['hostname', 'hostnameOverride', 'ephemeralContainers']],
]);

export function isRefusedByServer({ draft }: Slot, owner: ObjectType, { name }: Property) {
  return kindOf(draft.symbol)?.isBuiltIn && refusals.get(keyOf(owner))?.includes(name);
}

function keyOf({ module, name }: ObjectType): string {
  return `${module.split('/')[0]}/${name}`;
}

const labels = { app: 'example' };
const selectedTemplate: Demands = {
  'selector.matchLabels': labels,
  'template.metadata.labels': labels,
};

/** An object of Kubernetes' own API, with what the server asks of it beyond the schema. */
export function withDemands(
  object: ObjectValue,
  slot: Slot,
  valueAt: (slot: Slot) => Value,
): ObjectValue {
  if (!kindOf(slot.draft.symbol)?.isBuiltIn) return object;

  function set(owner: ObjectValue, at: Slot, [name, ...rest]: string[], wanted: Wanted) {
    const property = owner.objectType.properties.find((candidate) => candidate.name === name);
    // Another version of Kubernetes may lack the field.
    if (!property) return owner;
    const isLast = rest.length === 0;
    const asked = { ...property, required: true, ...(isLast && presetOf(wanted)) };
    const below = { ...slotBelow(at, owner.objectType, asked), isOptional: false };
    const descend = (value: Value): Value => {
      if (value.kind === 'list') return { ...value, items: value.items.map(descend) };
      return value.kind === 'object' ? set(value, below, rest, wanted) : value;
    };
    const present = owner.fields.find((field) => field.property === property)?.value;
    const value = isLast ? valueAt(below) : descend(present ?? valueAt(below));
    return { ...owner, fields: withField(owner.fields, { property, value }) };
  }

  return Object.entries(demandsOn(object.objectType)).reduce(
    (result, [path, wanted]) => set(result, slot, path.split('.'), wanted),
    object,
  );
}

function demandsOn(objectType: ObjectType): Demands {
  const { properties } = objectType;
  const selects = properties.some((it) => it.name === 'selector' && it.required);
  const hasTemplate = properties.some((it) => it.name === 'template');
  return {
    ...(selects && hasTemplate && selectedTemplate),
    ...demands.get(keyOf(objectType)),
  };
}

function presetOf(wanted: Wanted): Pick<Property, 'constant' | 'example'> {
  if (wanted === null) return {};
  return typeof wanted === 'object' ? { example: wanted } : { constant: wanted };
}
