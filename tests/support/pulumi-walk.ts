// Imports nothing from src/, so that a fault in the reader or the router cannot hide itself.
import type { SitePage } from './site-index.ts';

interface RawType {
  type?: string;
  $ref?: string;
  items?: RawType;
  additionalProperties?: RawType;
  oneOf?: RawType[];
  properties?: RawProperties;
  enum?: { value: string | number | boolean }[];
}

type RawProperties = Record<string, RawType>;

interface RawResource {
  description?: string;
  inputProperties?: RawProperties;
  properties?: RawProperties;
  stateInputs?: RawType;
  methods?: Record<string, string>;
}

export interface RawSchema {
  name: string;
  config?: { variables?: RawProperties };
  provider?: RawResource;
  resources?: Record<string, RawResource>;
  functions?: Record<string, { inputs?: RawType; outputs?: RawType }>;
  types?: Record<string, RawType>;
}

/** Looks for everything that a Pulumi schema declares on the pages of its release. */
export function walkSchema(schema: RawSchema, pages: SitePage[]) {
  const types = new Map(Object.entries(schema.types ?? {}));
  const functions = new Map(Object.entries(schema.functions ?? {}));
  const missing: string[] = [];
  let sought = 0;

  function seek(found: unknown, what: string): void {
    sought++;
    if (!found) missing.push(what);
  }

  function symbolPage(token: string, folder: string): SitePage | undefined {
    const page = pages.find((it) => it.token === token && it.path.startsWith(folder));
    seek(page, token);
    return page;
  }

  function nestedIn({ $ref, items, additionalProperties, oneOf }: RawType): [string, RawType][] {
    if ($ref === undefined)
      return (oneOf ?? [items ?? additionalProperties ?? []].flat()).flatMap(nestedIn);
    const token = $ref.startsWith('#/types/') ? decodeURIComponent($ref.slice(8)) : '';
    return Object.entries(types.get(token)?.properties ?? {});
  }

  function seekNested(page: SitePage, anchor: string, property: RawType): void {
    if (page.deferred.has(anchor)) return;
    const nested = nestedIn(property);
    for (const [name, child] of nested) {
      const id = `${anchor}.${name}`;
      seek(page.ids.has(id), `${page.path}#${id}`);
      // Members of a union can share a name, and only one of them has the plain anchor.
      const isAlone = nested.filter(([other]) => other === name).length === 1;
      if (isAlone && page.ids.has(id)) seekNested(page, id, child);
    }
  }

  /** A row whose name an earlier list took has `suffix`, unless it just links to that row. */
  function seekRows(
    page: SitePage,
    heading: string,
    rows: RawProperties = {},
    prefix = '',
    suffix = '',
  ): void {
    const listed = page.listed.get(heading);
    for (const [name, property] of Object.entries(rows)) {
      if (name === '__self__') continue;
      const id = prefix + name;
      const choices = suffix ? [id + suffix, `${id}:outputs`, id] : [id];
      const anchor = choices.find((choice) => listed?.has(choice) && page.ids.has(choice));
      seek(anchor, `${page.path}#${id} under ${heading}`);
      if (anchor) seekNested(page, anchor, property);
    }
  }

  function seekResource(token: string, resource: RawResource, folder: string): void {
    const page = symbolPage(token, folder);
    if (!page) return;
    seekRows(page, 'Inputs', resource.inputProperties);
    seekRows(page, 'Outputs', resource.properties, '', ':outputs');
    seekRows(page, 'Look up an existing resource', resource.stateInputs?.properties, '', ':state');
    for (const [name, methodToken] of Object.entries(resource.methods ?? {})) {
      const method = functions.get(methodToken);
      functions.delete(methodToken);
      seek(page.ids.has(`${name}()`), methodToken);
      seekRows(page, 'Methods', method?.inputs?.properties, `${name}().`);
      seekRows(page, 'Methods', method?.outputs?.properties, `${name}().`, ':outputs');
    }
  }

  const overview = pages.find((page) => page.path === '');
  seek(overview, 'the overview');
  if (overview) seekRows(overview, 'Configuration', schema.config?.variables);
  const { provider = {} } = schema;
  if (Object.keys(provider).length > 0) {
    // Schemas repeat every setting as an output, but the SDKs return only the strings.
    const outputs = Object.entries(provider.properties ?? {}).filter(
      ([name, { type }]) => type === 'string' || !provider.inputProperties?.[name],
    );
    const properties = Object.fromEntries(outputs);
    seekResource(`pulumi:providers:${schema.name}`, { ...provider, properties }, 'provider/');
  }
  for (const [token, resource] of Object.entries(schema.resources ?? {})) {
    seekResource(token, resource, 'resources/');
  }
  for (const [token, { inputs, outputs }] of functions) {
    const page = symbolPage(token, 'functions/');
    if (!page) continue;
    seekRows(page, 'Arguments', inputs?.properties);
    seekRows(page, 'Result', outputs?.properties, '', ':outputs');
  }
  for (const [token, type] of types) {
    const homes = pages.filter((page) => page.types.has(token));
    seek(homes.length === 1, `${token} in one place`);
    const members = type.enum?.map(({ value }) => String(value).replace(/\s/g, '_') || '_');
    for (const name of members ?? Object.keys(type.properties ?? {})) {
      seek(homes[0]?.ids.has(`${homes[0].types.get(token) ?? ''}.${name}`), `${token} ${name}`);
    }
  }
  return { sought, missing };
}
