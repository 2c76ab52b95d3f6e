import { ensure } from '../../../model/maps.ts';
import type { Property } from '../../../model/property.ts';
import type { ObjectType, TypeRef } from '../../../model/types.ts';

interface Declared {
  type: TypeRef;
  properties: Property[];
}

/** A position within a symbol. Terraform's objects have no names, so their position names them. */
export class Position {
  readonly token: string;
  /** Whether a list or set of objects may be written as blocks here. */
  readonly allowsBlocks: boolean;
  readonly #types: Map<string, ObjectType>;
  readonly #path: string;
  /** The symbol's objects, by what they were read from and how. */
  readonly #declared: Map<unknown, Map<string, Declared>>;

  /** `types` collects the objects of a whole release. */
  constructor(
    token: string,
    types: Map<string, ObjectType>,
    path = '',
    allowsBlocks = false,
    declared = new Map<unknown, Map<string, Declared>>(),
  ) {
    this.#declared = declared;
    this.allowsBlocks = allowsBlocks;
    this.token = token;
    this.#types = types;
    this.#path = path;
  }

  below(name: string, allowsBlocks = this.allowsBlocks): Position {
    const path = this.#path ? `${this.#path}.${name}` : name;
    return new Position(this.token, this.#types, path, allowsBlocks, this.#declared);
  }

  allowingBlocks(allowsBlocks: boolean): Position {
    return new Position(this.token, this.#types, this.#path, allowsBlocks, this.#declared);
  }

  /** Positions that share a `source`, as the blocks of a docs page can, share a type. */
  declareObject(source: unknown, readOnly: boolean, read: () => Property[]): Declared {
    const forms = ensure(this.#declared, source, () => new Map());
    return ensure(forms, `${readOnly} ${this.allowsBlocks}`, () => this.#declare(read()));
  }

  #declare(properties: Property[]): Declared {
    let name = this.#path;
    // Two positions can share a path, as do a function's result and a parameter called `result`.
    for (let count = 2; this.#types.has(`${this.token}#${name}`); count++) {
      name = `${this.#path}-${count}`;
    }
    const token = `${this.token}#${name}`;
    this.#types.set(token, {
      kind: 'object',
      anonymous: true,
      token,
      name,
      module: '',
      properties,
    });
    return { type: { kind: 'named', token }, properties };
  }
}
