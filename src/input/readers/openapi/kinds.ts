import type { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import type { KindDeclaration } from '../kubernetes/kind.ts';
import type { Definitions } from './definitions.ts';
import { kindKey, servingOf, tokenOf } from './paths.ts';

export interface DefinedKind extends KindDeclaration {
  /** The name of its definition, such as `io.k8s.api.apps.v1.Deployment`. */
  definition: string;
  module: string;
}

/** The definitions that are whole objects. Lists, options and events of a watch are not. */
export function declarationsIn(documents: Mapping[], definitions: Definitions): DefinedKind[] {
  const serving = servingOf(documents);
  const kinds = new Map<string, DefinedKind>();
  for (const definition of definitions.names()) {
    const schema = definitions.schemaOf(definition);
    if (!schema?.has(kindKey)) continue;
    const { metadata, ...properties } = schema.mapping('properties').raw;
    const isObject = isRecord(metadata) && /\.ObjectMeta(?:_v\d+)?$/.test(String(metadata.$ref));
    for (const kind of schema.mappings(kindKey)) {
      const [group = '', version, name] = ['group', 'version', 'kind'].map((key) => kind.text(key));
      const token = tokenOf(kind);
      if (!version || !name) {
        kind.warn('This kind is not named in full, and is left out.', 'Set `version` and `kind`.');
      } else if (!kinds.has(token) && (isObject || serving.has(token))) {
        kinds.set(token, {
          definition,
          name,
          // The core group has no name, and this is what Kubernetes' own reference calls it.
          module: `${group || 'core'}/${version}`,
          kubernetes: { group, version, isBuiltIn: true, ...serving.get(token) },
          // Every kind shows the same few fields of its metadata.
          schema: schema.withContent({ ...schema.raw, properties }),
        });
      }
    }
  }
  return [...kinds.values()];
}
