import { isDeepStrictEqual } from 'node:util';
import { ensure } from '../../../model/maps.ts';
import type { Mapping } from '../documents/mapping.ts';
import { at, entriesOf, isRecord } from '../documents/values.ts';
import type { RawSchema } from '../kubernetes/merge.ts';

/** A cluster also publishes its custom resources, under other names. */
const builtIn = /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator)\./;

/** Version 3 gives Go's zero value as the default of most fields, even of required ones. */
const zeroValues = ['', 0, false, {}];

/** The grammar that the definition of a quantity gives in words. */
const quantity = String.raw`^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$`;

/** Looks before it reads, as the document may be of any other format. */
export function definitionsIn(document: Mapping): Mapping | undefined {
  const { swagger, definitions, openapi, components } = document.raw;
  if (swagger && isRecord(definitions)) return document.mapping('definitions');
  if (!openapi || !isRecord(at(components, 'schemas'))) return undefined;
  return document.mapping('components').mapping('schemas');
}

/** The named schemas of some documents. Each group's file repeats those that it uses. */
export class Definitions {
  readonly #byName = new Map<string, Mapping>();

  constructor(documents: Mapping[]) {
    const firsts = new Map<string, Mapping>();
    for (const document of documents) {
      let clash: string | undefined;
      for (const [name, definition] of definitionsIn(document)?.entries() ?? []) {
        const earlier = ensure(this.#byName, name, () => definition);
        const first = ensure(firsts, name, () => document);
        const isComparable = first.has('swagger') === document.has('swagger');
        if (isComparable && !isDeepStrictEqual(earlier.raw.properties, definition.raw.properties)) {
          clash ??= `${name} is defined differently in ${first.file.label}, and that definition is shown.`;
        }
      }
      if (clash) document.warn(clash, 'Give each version of Kubernetes a folder of its own.');
    }
  }

  names(): string[] {
    return [...this.#byName.keys()];
  }

  /** The files in Kubernetes' repository leave out every `enum`, which a server gives. */
  listAllowedValues(): boolean {
    return [...this.#byName.values()].some(({ raw }) =>
      entriesOf(raw.properties).some(([, field]) => at(field, 'enum')),
    );
  }

  /** As a CRD would write it, except that a `$ref` holds the name of another object. */
  schemaOf(name: string): Mapping | undefined {
    const definition = this.#byName.get(name);
    return definition?.withContent(this.#translate(definition.raw, builtIn.test(name)));
  }

  #translate(written: RawSchema, isBuiltIn: boolean): RawSchema {
    const schema = this.#withTarget(written);
    const below = (inner: unknown) => (isRecord(inner) ? this.#translate(inner, isBuiltIn) : inner);
    if (isBuiltIn && zeroValues.some((zero) => isDeepStrictEqual(zero, schema.default))) {
      delete schema.default;
    }
    if (isRecord(schema.properties)) {
      const fields = Object.entries(schema.properties);
      schema.properties = Object.fromEntries(fields.map(([name, field]) => [name, below(field)]));
    }
    for (const key of ['items', 'additionalProperties']) {
      if (key in schema) schema[key] = below(schema[key]);
    }
    return schema;
  }

  /** Version 3 wraps a reference in `allOf`, so that a description can stand beside it. */
  #withTarget(schema: RawSchema): RawSchema {
    const { allOf, ...beside } = schema;
    const only: unknown = Array.isArray(allOf) && allOf.length === 1 ? allOf[0] : undefined;
    const { $ref, ...own } = isRecord(only) && only.$ref ? { ...only, ...beside } : schema;
    if (typeof $ref !== 'string') return { ...schema };
    const name = $ref.replace(/^#\/(?:definitions|components\/schemas)\//, '');
    const target = this.#byName.get(name)?.raw;
    if (!target || target.properties) return { ...own, $ref: name };
    return { ...inPlace(name, target), ...own };
  }
}

/** A definition without fields, such as a time, is no type of its own. */
function inPlace(name: string, { type, format }: RawSchema): RawSchema {
  if (format === 'int-or-string') return { 'x-kubernetes-int-or-string': true };
  // Version 2 has no unions, and calls it a string.
  if (name.endsWith('.resource.Quantity')) {
    return { oneOf: [{ type: 'string' }, { type: 'number' }], pattern: quantity };
  }
  const isOpen = type === undefined || type === 'object';
  return isOpen ? { type, 'x-kubernetes-preserve-unknown-fields': true } : { type, format };
}
