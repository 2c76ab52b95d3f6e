import type { Example, Field, Secret, Value } from '../../examples/example.ts';
import { exampleOf } from '../../examples/index.ts';
import { childrenOf } from '../../examples/tree.ts';
import { camelCase } from '../../examples/words.ts';
import { indexOf } from '../../model/lookup.ts';
import { isProviderToken } from '../../model/pulumi.ts';
import type { Release } from '../../model/release.ts';
import type { Resource } from '../../model/symbol.ts';
import type { ExternalRef } from '../../model/types.ts';

/** A value that a program reads from its stack's configuration. */
export interface Setting {
  key: string;
  variable: string;
  /** An `object` stands in for a value that the release says too little about. */
  type: Secret['type'] | 'object';
  /** The place takes no `Output`, which is what reading it as a secret would give. */
  isPlain: boolean;
}

/** A resource that the example refers to. */
export interface Dependency {
  /** Also the name of the resource. */
  variable: string;
  target: Resource | ExternalRef;
  /** Absent for components and providers, which cannot be looked up and are created instead. */
  id?: string;
  fields: Field[];
}

/** Gives out variables that differ from each other and from the reserved words. */
export function variableNamer(reserved: ReadonlySet<string>): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    const stem = reserved.has(wanted) ? `${wanted}_` : wanted;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}${count}`;
    taken.add(name);
    return name;
  };
}

/** What a Pulumi program has to declare before the example's own resource or call. */
export class Prerequisites {
  readonly settings: Setting[] = [];
  /** Each comes after those that it needs. */
  readonly dependencies: Dependency[] = [];
  readonly variables = new Map<Value, string>();
  /** By token. A resource has no variable while its own inputs are being collected. */
  private readonly created = new Map<string, string | undefined>();
  private readonly release: Release;
  private readonly nameVariable: (wanted: string) => string;

  /** `outputDepth` is how many levels of the example's values accept an `Output`. */
  constructor(
    release: Release,
    example: Example,
    nameVariable: (wanted: string) => string,
    outputDepth = Infinity,
  ) {
    this.release = release;
    this.nameVariable = nameVariable;
    this.collectFields(example.fields, outputDepth);
  }

  private collectFields(fields: Field[], outputDepth: number): void {
    for (const { property, value } of fields) this.collect(value, property.name, outputDepth);
  }

  private collect(value: Value, name: string, outputDepth: number): void {
    switch (value.kind) {
      case 'list':
      case 'map':
        for (const child of childrenOf(value)) this.collect(child, name, outputDepth - 1);
        return;
      case 'object':
        this.collectFields(value.fields, outputDepth - 1);
        return;
      case 'secret': {
        const isPlain = outputDepth < 1 || Boolean(value.type.plain ?? value.member?.plain);
        this.variables.set(value, this.read(value.secret.name, value.secret.type, isPlain));
        return;
      }
      case 'resource':
      case 'unknown': {
        const key = camelCase(name).replace(/^(?![a-z])/, 'input');
        const dependency = value.kind === 'resource' ? this.depend(value, key) : undefined;
        this.variables.set(value, dependency ?? this.read(key, 'object', true));
      }
    }
  }

  private read(key: string, type: Setting['type'], isPlain: boolean): string {
    const variable = this.nameVariable(key);
    this.settings.push({ key, variable, type, isPlain });
    return variable;
  }

  private depend(value: Value & { kind: 'resource' }, name: string): string | undefined {
    const type = value.member ?? value.type;
    const local = type.kind === 'resource' && indexOf(this.release).resources.get(type.token);
    const target = type.kind === 'external' ? type : local;
    if (!target) return undefined;
    if (this.created.has(target.token)) return this.created.get(target.token);

    const isCreated = target.kind === 'component' || isProviderToken(target.token);
    const fields = isCreated && local ? exampleOf(this.release, local, 'minimal').fields : [];
    if (isCreated) this.created.set(target.token, undefined);
    this.collectFields(fields, Infinity);
    const variable = this.nameVariable(name);
    if (isCreated) this.created.set(target.token, variable);
    const id = isCreated ? undefined : value.id;
    this.dependencies.push({ variable, target, id, fields });
    return variable;
  }
}
