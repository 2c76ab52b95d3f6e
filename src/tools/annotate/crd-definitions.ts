import { indexOf, objectTypesIn } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import { readDescription } from '../../input/readers/kubernetes/description.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ReleaseRoutes } from '../../routes/release-routes.ts';
import { type Definition, linkTo, paragraphBreak } from './link.ts';
import { fieldOf, itemsOf, type Value } from '../../values/tree.ts';
import { wordsAt } from './layout.ts';

/** Each API version of each kind in a file of CRDs, and each of its fields. */
export function crdDefinitions(documents: Value[], routes: ReleaseRoutes): Definition[] {
  const { release } = routes;
  const definitions: Definition[] = [];

  function visit(node: Value | undefined, symbol: ApiSymbol, path: Property[]): void {
    const levels = withElements(node);
    const last = path.at(-1);
    const { name } = last ?? symbol;
    definitions.push({
      node,
      href: routes.pathHref(symbol, path),
      inherited: levels
        .map((level) => wordsAt(level, 'description') ?? wordsAt(level, 'title'))
        .find(Boolean),
      breakAfter: (description) => breakThatKeepsFacts(description, name),
    });
    // The API server refuses a definition that describes the object's own `metadata`.
    const fields = last
      ? objectTypesIn(release, last.type).flatMap(({ properties }) => properties)
      : [...symbol.inputs, ...symbol.outputs].filter((field) => field.name !== 'metadata');
    for (const field of fields) {
      const child = fieldOf(levels.at(-1), 'properties', field.name);
      if (child) visit(child, symbol, [...path, field]);
    }
  }

  for (const { token, schema } of documents.flatMap(schemasIn)) {
    const symbol = indexOf(release).resources.get(token);
    if (symbol) visit(schema, symbol, []);
  }
  return definitions;
}

function schemasIn(document: Value): { token: string; schema: Value | undefined }[] {
  const spec = fieldOf(document, 'spec');
  if (!spec) return itemsOf(fieldOf(document, 'items')).flatMap(schemasIn);
  const tokenOf = (version?: string) =>
    [wordsAt(spec, 'group'), version, wordsAt(spec, 'names', 'kind')]
      .map((part) => part?.trim())
      .join('/');
  const common = fieldOf(spec, 'validation', 'openAPIV3Schema');
  const versions = itemsOf(fieldOf(spec, 'versions')).map((version) => ({
    token: tokenOf(wordsAt(version, 'name')),
    schema: fieldOf(version, 'schema', 'openAPIV3Schema') ?? common,
  }));
  return versions.length > 0
    ? versions
    : [{ token: tokenOf(wordsAt(spec, 'version')), schema: common }];
}

function withElements(node: Value | undefined): (Value | undefined)[] {
  const element = ['items', 'additionalProperties']
    .map((key) => fieldOf(node, key))
    .find((inner) => inner?.kind === 'object');
  return element ? [node, ...withElements(element)] : [node];
}

/**
 * Old generators and protobuf comments mark paragraphs in ways of their own. One break of another
 * kind would make the whole text read differently, the extent of a deprecation notice included.
 */
function breakThatKeepsFacts(description: string, name: string): string {
  const usual = paragraphBreak(description);
  if (!description.includes('\n ')) return usual;
  const link = linkTo('');
  const reading = (text: string) => {
    const { description: words = '', ...facts } = readDescription(text, name);
    return JSON.stringify([words.replace(link, '').trim(), facts]);
  };
  const before = reading(description);
  const breaks = [usual, ' \n ', '\n\n '];
  return breaks.find((gap) => reading(description + gap + link) === before) ?? usual;
}
