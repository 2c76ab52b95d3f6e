import type { ReleaseContext } from '../../document/release-context.ts';
import { isResource } from '../../model/lookup.ts';
import { releaseFact } from '../../model/questions.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { jsonSchemaPath } from '../../routes/text-routes.ts';
import { KindSchema } from './kind-schema.ts';
import { valuesSchema } from './values-schema.ts';

type SchemaFile = [path: string, make: () => object];

/** A JSON Schema for each Kubernetes kind of a release, and for a chart's values. Its links start with `origin`. */
export function jsonSchemas(context: ReleaseContext, origin?: string): SchemaFile[] {
  return context.release.symbols.flatMap((symbol) => jsonSchemasOf(context, symbol, origin));
}

/** One, or none. */
export function jsonSchemasOf(
  context: ReleaseContext,
  symbol: ApiSymbol,
  origin = '',
): SchemaFile[] {
  if (!isResource(symbol)) return [];
  const path = jsonSchemaPath(symbol);
  if (!path || tokenAt(context.release, path) !== symbol.token) return [];
  const make = () =>
    symbol.kind === 'values'
      ? valuesSchema(context, symbol, origin)
      : new KindSchema(context, symbol, origin).write();
  return [[path, make]];
}

/** Of kinds whose names differ only in case, the last has the file. */
const tokenAt = releaseFact('JSON Schema', ({ symbols }) => {
  return new Map(symbols.filter(isResource).map((it) => [jsonSchemaPath(it) ?? '', it.token]));
});
