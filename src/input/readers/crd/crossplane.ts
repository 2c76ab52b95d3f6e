import type { KubernetesKind, PrinterColumn } from '../../../model/kubernetes.ts';
import type { Mapping } from '../documents/mapping.ts';
import type { KindDeclaration } from '../kubernetes/kind.ts';
import { mergeSchemas } from '../kubernetes/merge.ts';
import { addedFields, type Role } from './crossplane-fields.ts';
import { declarationsOf } from './definition.ts';

/** The kinds that Crossplane derives from an XRD: the composite resource, and its claim if any. */
export function declarationsOfComposite(definition: Mapping): KindDeclaration[] {
  const spec = definition.mapping('spec');
  const isV1 = definition.text('apiVersion')?.endsWith('/v2') !== true;
  const scope = spec.text('scope') ?? (isV1 ? 'LegacyCluster' : 'Namespaced');
  const role = scope === 'LegacyCluster' || scope === 'Cluster' ? scope : 'Namespaced';
  const composites = declarationsOf(definition).map((kind) => derive(kind, role, spec));
  if (!spec.has('claimNames')) return composites;
  if (role !== 'LegacyCluster') {
    spec.warn(
      `A composite resource of scope ${scope} has no claim, so none is shown.`,
      'Remove the names, or set the scope to LegacyCluster.',
      'claimNames',
    );
    return composites;
  }
  const claims = declarationsOf(definition, 'claimNames').map((kind) =>
    derive(kind, 'Claim', spec),
  );
  const [composite = '', claim = ''] = ['names', 'claimNames'].map((key) =>
    spec.mapping(key).text('kind'),
  );
  const compositeNote = `This is a composite resource. To request one from a namespace, create its claim, \`${claim}\`.`;
  const claimNote = `This is a claim. For each one, Crossplane creates the composite resource \`${composite}\`.`;
  return [
    ...composites.map((kind) => ({ ...kind, note: compositeNote })),
    ...claims.map((kind) => ({ ...kind, note: claimNote })),
  ];
}

function derive(declaration: KindDeclaration, role: Role, spec: Mapping): KindDeclaration {
  const { schema, kubernetes } = declaration;
  const derived: KubernetesKind = {
    ...kubernetes,
    scope: role === 'Claim' || role === 'Namespaced' ? 'Namespaced' : 'Cluster',
    categories: [
      ...new Set([...(kubernetes.categories ?? []), role === 'Claim' ? 'claim' : 'composite']),
    ],
    subresources: [...new Set(['status' as const, ...(kubernetes.subresources ?? [])])],
    columns: [...(kubernetes.columns ?? []), ...addedColumns(role)],
  };
  // Crossplane's fields come last, and overrule any of the same name.
  const merged = schema.withContent(mergeSchemas(schema.raw, addedFields(role, spec)));
  return { ...declaration, kubernetes: derived, schema: merged };
}

function addedColumns(role: Role): PrinterColumn[] {
  const column = (name: string, jsonPath: string) => ({ name, type: 'string', jsonPath });
  const condition = (type: string) =>
    column(type.toUpperCase(), `.status.conditions[?(@.type=='${type}')].status`);
  const settings = role === 'LegacyCluster' ? '.spec' : '.spec.crossplane';
  const particular =
    role === 'Claim'
      ? [column('CONNECTION-SECRET', '.spec.writeConnectionSecretToRef.name')]
      : [
          column('COMPOSITION', `${settings}.compositionRef.name`),
          {
            ...column('COMPOSITIONREVISION', `${settings}.compositionRevisionRef.name`),
            wide: true,
          },
        ];
  const age = { name: 'AGE', type: 'date', jsonPath: '.metadata.creationTimestamp' };
  return [condition('Synced'), condition('Ready'), ...particular, age];
}
