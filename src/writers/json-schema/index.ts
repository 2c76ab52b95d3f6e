import type { ReleaseContext } from '../../document/release-context.ts';
import { isResource } from '../../model/lookup.ts';
import type { Resource } from '../../model/symbol.ts';
import { jsonSchemaPath } from '../../routes/text-routes.ts';
import { KindSchema } from './kind-schema.ts';
import { valuesSchema } from './values-schema.ts';

/** A JSON Schema for each Kubernetes kind of a release, and for a chart's values. Its links start with `origin`. */
export function jsonSchemas(
  context: ReleaseContext,
  origin = '',
): [path: string, make: () => object][] {
  const schemaOf = (kind: Resource) => () =>
    kind.kind === 'values'
      ? valuesSchema(context.routes, kind, origin)
      : new KindSchema(context.routes, kind, origin).write();
  return context.release.symbols.filter(isResource).flatMap((resource) => {
    const path = jsonSchemaPath(resource);
    return path ? [[path, schemaOf(resource)]] : [];
  });
}
