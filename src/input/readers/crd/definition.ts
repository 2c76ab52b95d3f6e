import { InputError } from '../../../model/problem.ts';
import type { KubernetesKind, PrinterColumn } from '../../../model/kubernetes.ts';
import { defined, nonEmpty } from '../defined.ts';
import { helmTemplateFault } from '../documents/helm.ts';
import type { Mapping } from '../documents/mapping.ts';
import type { KindDeclaration } from '../kubernetes/kind.ts';
import { readFlag } from '../kubernetes/literals.ts';

const scaleKeys = ['specReplicasPath', 'statusReplicasPath', 'labelSelectorPath'];

/** Each API version of a CustomResourceDefinition, whether that is itself v1 or v1beta1. */
export function declarationsOf(definition: Mapping, namesKey = 'names'): KindDeclaration[] {
  const spec = definition.mapping('spec');
  const names = spec.mapping(namesKey);
  const group = requiredText(spec, 'group', 'the API group, such as lockbox.example.com');
  const name = requiredText(names, 'kind', 'the name of the kind, such as Vault');
  const shared = {
    group,
    scope: scopeOf(spec),
    plural: names.text('plural'),
    singular: unless(name.toLowerCase(), names.text('singular')),
    listKind: unless(`${name}List`, names.text('listKind')),
    preservesUnknownFields:
      (readFlag(spec, 'preserveUnknownFields') ??
        definition.text('apiVersion') === 'apiextensions.k8s.io/v1beta1') ||
      undefined,
    hasConversionWebhook: spec.mapping('conversion').text('strategy') === 'Webhook' || undefined,
    shortNames: names.texts('shortNames'),
    categories: names.texts('categories'),
  };
  return versionsOf(spec).map((version) => {
    // v1beta1 can give these once for all versions.
    const holderOf = (key: string) => (version.has(key) ? version : spec);
    const subresources = holderOf('subresources').mapping('subresources');
    return {
      name,
      kubernetes: {
        ...shared,
        version: requiredText(version, 'name', 'the API version, such as v1'),
        served: readFlag(version, 'served') ?? false,
        storage: readFlag(version, 'storage') ?? readFlag(version, 'referenceable') ?? false,
        subresources: (['status', 'scale'] as const).filter((key) => subresources.has(key)),
        scalePaths: nonEmpty(
          scaleKeys.flatMap((key) => subresources.mapping('scale').text(key) ?? []),
        ),
        columns: holderOf('additionalPrinterColumns')
          .mappings('additionalPrinterColumns')
          .map(readColumn),
        selectableFields: holderOf('selectableFields')
          .mappings('selectableFields')
          .flatMap((field) => field.text('jsonPath') ?? []),
      },
      schema: schemaOf(version, spec),
      deprecation: readFlag(version, 'deprecated')
        ? (version.text('deprecationWarning')?.trim() ?? '')
        : undefined,
    };
  });
}

function unless(usual: string, text: string | undefined): string | undefined {
  return text === usual ? undefined : text;
}

function requiredText(spec: Mapping, key: string, meaning: string): string {
  const text = spec.text(key)?.trim();
  // A template whose actions are all in quotes is valid YAML.
  if (text?.includes('{{')) {
    throw new InputError(spec.problem(helmTemplateFault.message, helmTemplateFault.hint, key));
  }
  if (text) return text;
  throw new InputError(spec.problem('This value is missing.', `Set it to ${meaning}.`, key));
}

function scopeOf(spec: Mapping): KubernetesKind['scope'] {
  const scope = spec.text('scope') ?? 'Namespaced';
  if (scope === 'Namespaced' || scope === 'Cluster') return scope;
  if (scope === 'LegacyCluster') return 'Cluster';
  spec.warn(`"${scope}" is not a scope.`, 'Use Namespaced or Cluster.', 'scope');
  return undefined;
}

function versionsOf(spec: Mapping): Mapping[] {
  const versions = spec.mappings('versions');
  if (versions.length > 0) return versions;
  const name = spec.text('version');
  if (name) return [spec.withContent({ name, served: true, storage: true })];
  throw new InputError(
    spec.problem('The definition has no versions.', 'List at least one, with a name.', 'versions'),
  );
}

/** An object that has no schema may hold anything. */
function schemaOf(version: Mapping, spec: Mapping): Mapping {
  const holder = version.has('schema') ? version.mapping('schema') : spec.mapping('validation');
  return holder.has('openAPIV3Schema')
    ? holder.mapping('openAPIV3Schema')
    : version.withContent({ 'x-kubernetes-preserve-unknown-fields': true });
}

function readColumn(column: Mapping): PrinterColumn {
  return defined({
    name: column.text('name') ?? '',
    type: column.text('type') ?? 'string',
    jsonPath: column.text('jsonPath') ?? column.text('JSONPath') ?? '',
    description: column.text('description')?.trim(),
    wide: (column.number('priority') ?? 0) > 0 || undefined,
  });
}
