import { load } from 'js-yaml';
import { z } from 'zod';

/** The parts of a package schema that decide what a program may say, read here from the raw file. */
export interface RawSchema {
  name: string;
  provider?: RawResource;
  resources?: Record<string, RawResource>;
  functions?: Record<string, { inputs?: RawObject }>;
  types?: Record<string, RawObject & { enum?: { value: unknown }[] }>;
}

interface RawResource {
  inputProperties?: Record<string, RawType>;
  requiredInputs?: string[];
  isComponent?: boolean;
}

interface RawObject {
  properties?: Record<string, RawType>;
  required?: string[];
}

interface RawType {
  type?: string;
  $ref?: string;
  oneOf?: RawType[];
  items?: RawType;
  additionalProperties?: RawType;
  const?: unknown;
  secret?: boolean;
}

const mapping = z.record(z.string(), z.unknown());
const byName = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string(), entry).default({});

const projectShape = z.strictObject({
  name: z.string().regex(/^[\w.-]+$/),
  runtime: z.literal('yaml'),
  config: byName(
    z.strictObject({
      type: z.enum(['string', 'integer', 'boolean', 'object']),
      secret: z.boolean().optional(),
    }),
  ),
  resources: byName(
    z.strictObject({
      type: z.string(),
      properties: mapping.default({}),
      get: z.strictObject({ id: z.string() }).optional(),
    }),
  ),
  variables: byName(
    z.strictObject({
      'fn::invoke': z.strictObject({ function: z.string(), arguments: mapping.default({}) }),
    }),
  ),
});

type Project = z.infer<typeof projectShape>;

/** What is wrong with a `Pulumi.yaml`, which has to use the resource or function `token`. */
export function faultsOf(schema: RawSchema, code: string, token: string): string[] {
  const parsed = projectShape.safeParse(load(code));
  if (!parsed.success) return [z.prettifyError(parsed.error)];
  return new Checker(schema, parsed.data).program(token);
}

class Checker {
  private readonly schema: RawSchema;
  private readonly project: Project;

  constructor(schema: RawSchema, project: Project) {
    this.schema = schema;
    this.project = project;
  }

  program(wanted: string): string[] {
    const { config, resources, variables } = this.project;
    const names = [config, resources, variables].flatMap((section) => Object.keys(section));
    const faults = new Set(names).size < names.length ? ['A name is declared twice.'] : [];
    const used: string[] = [];
    for (const [name, { type, properties, get }] of Object.entries(resources)) {
      const token = expand(type, this.schema.resources);
      const isProvider = token === `pulumi:providers:${this.schema.name}`;
      const resource = isProvider ? (this.schema.provider ?? {}) : this.schema.resources?.[token];
      used.push(token);
      if (!resource) {
        if (type.startsWith(`${this.schema.name}:`)) faults.push(`No resource ${type}.`);
      } else if (get) {
        if (isProvider || resource.isComponent) faults.push(`${type} cannot be looked up.`);
      } else {
        const shape = { properties: resource.inputProperties, required: resource.requiredInputs };
        faults.push(...this.object(shape, properties, name));
      }
    }
    for (const [name, { 'fn::invoke': call }] of Object.entries(variables)) {
      const token = expand(call.function, this.schema.functions);
      const entry = this.schema.functions?.[token];
      used.push(token);
      if (entry) faults.push(...this.object(entry.inputs ?? {}, call.arguments, name));
      else faults.push(`No function ${call.function}.`);
    }
    return used.includes(wanted) ? faults : [...faults, `${wanted} is not used.`];
  }

  private object({ properties = {}, required = [] }: RawObject, value: unknown, at: string) {
    if (!isMapping(value)) return [`${at} is not an object.`];
    const missing = required.filter((name) => !Object.hasOwn(value, name));
    return [
      ...missing.map((name) => `${at} lacks ${name}.`),
      ...Object.entries(value).flatMap(([name, entry]) => {
        const type = own(properties, name);
        return type ? this.value(type, entry, `${at}.${name}`) : [`${at} has no ${name}.`];
      }),
    ];
  }

  private value(type: RawType, value: unknown, at: string): string[] {
    const expect = (isRight: boolean, what: string) => (isRight ? [] : [`${at} is not ${what}.`]);
    if (type.const !== undefined) return expect(value === type.const, 'the constant');
    if (type.oneOf && !type.$ref) {
      const fits = type.oneOf.some((member) => this.value(member, value, at).length === 0);
      return expect(fits, 'any member of the union');
    }
    if (typeof value === 'string') {
      const name = /^\$\{(\w+)\}$/.exec(value)?.[1];
      if (name) return expect(this.refersTo(type, name), 'a reference to a value of its type');
      if (value.replaceAll('$$', '').includes('${')) return [`${at} has an unescaped \${.`];
    }
    if (type.$ref) return this.referenced(type, type.$ref, value, at);
    switch (type.type) {
      case 'array':
        if (!Array.isArray(value)) return expect(false, 'a list');
        return value.flatMap((item) => this.value(type.items ?? {}, item, `${at}[]`));
      case 'object': {
        if (!isMapping(value)) return expect(false, 'a map');
        const element = type.additionalProperties ?? { type: 'string' };
        return Object.values(value).flatMap((entry) => this.value(element, entry, `${at}.*`));
      }
      default:
        if (type.secret) return expect(false, 'read from the configuration');
        if (type.type === 'integer') return expect(Number.isInteger(value), 'an integer');
        return expect(typeof value === type.type, `a ${type.type}`);
    }
  }

  private referenced(type: RawType, ref: string, value: unknown, at: string): string[] {
    if (/^pulumi\.json#\/(Any|Json)$/.test(ref)) return [];
    if (ref.startsWith('pulumi.json#/')) {
      const builtins = ['fn::fileArchive', ...(ref.endsWith('/Asset') ? ['fn::fileAsset'] : [])];
      const isFile = isMapping(value) && builtins.includes(Object.keys(value).join());
      return isFile ? [] : [`${at} is not a file.`];
    }
    const named = this.namedType(ref);
    if (!named && type.type) return this.value({ ...type, $ref: undefined }, value, at);
    if (!named) return [`${at} is a literal, where ${ref} is wanted.`];
    if (!named.enum) return this.object(named, value, at);
    const text = typeof value === 'string' ? value.replaceAll('$$', '$') : value;
    return named.enum.some((member) => member.value === text) ? [] : [`${at} is no member.`];
  }

  private refersTo({ type, $ref }: RawType, name: string): boolean {
    const [resource, setting] = [own(this.project.resources, name), own(this.project.config, name)];
    if (resource) {
      const token = expand(resource.type, this.schema.resources);
      const target = token.startsWith('pulumi:providers:') ? '#/provider' : undefined;
      const endings = [`#/resources/${token}`, ...(target ? [target] : [])];
      return endings.some((ending) => decodeURIComponent($ref ?? '').endsWith(ending));
    }
    if (!setting) return false;
    // A type that this schema does not define can only be taken on trust.
    if (setting.type === 'object') return $ref !== undefined && !this.namedType($ref);
    if (!setting.secret) return false;
    if ($ref && /#\/(Any|Json)$/.test($ref)) return true;
    return setting.type === (type === 'number' ? 'integer' : type);
  }

  private namedType(ref: string) {
    const token = decodeURIComponent(ref).split('#/types/')[1];
    return token === undefined ? undefined : this.schema.types?.[token];
  }
}

/** Pulumi YAML tries a token as written, then in `index`, then in a module named after it. */
function expand(written: string, known: object = {}): string {
  const parts = written.split(':');
  const [provider, module, name = ''] = parts.length === 2 ? [parts[0], 'index', parts[1]] : parts;
  const legacy = `${provider}:${module}/${name.charAt(0).toLowerCase()}${name.slice(1)}:${name}`;
  const candidates = [written, `${provider}:${module}:${name}`, legacy];
  return candidates.find((token) => Object.hasOwn(known, token)) ?? written;
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function own<Entry>(record: Record<string, Entry>, key: string): Entry | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
