import type { ObjectType, TypeRef } from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import { defined } from '../kubernetes/literals.ts';
import { goCommentAsMarkdown } from '../kubernetes/go-comment.ts';
import { readProperties, type Owner } from '../kubernetes/schema.ts';
import type { Definitions } from './definitions.ts';
import type { DefinedKind } from './kinds.ts';

/** The definitions that kinds refer to, each as one named type whose token is its name. */
export class SharedTypes {
  readonly #definitions: Definitions;
  readonly #modules: Map<string, string>;
  readonly #wanted = new Map<string, Mapping>();

  constructor(definitions: Definitions, kinds: DefinedKind[]) {
    this.#definitions = definitions;
    this.#modules = new Map(kinds.map(({ definition, module }) => [packageOf(definition), module]));
  }

  readonly refer = (field: Mapping): TypeRef => {
    const token = field.text('$ref') ?? '$ref';
    const schema = this.#wanted.get(token) ?? this.#definitions.schemaOf(token);
    if (!schema) {
      field.warn(`${token} is not defined.`, 'Add the file that defines it.', '$ref');
      return { kind: 'unresolved', name: token };
    }
    this.#wanted.set(token, schema);
    return { kind: 'named', token };
  };

  /** Those referred to so far, and all that they lead to. */
  read(): ObjectType[] {
    const types = new Map<string, ObjectType>();
    for (const [token, schema] of this.#wanted) {
      const home = packageOf(token);
      // A package without kinds goes by its last words, as in `meta/v1`.
      const module = this.#modules.get(home) ?? home.split('.').slice(-2).join('/');
      const owner: Owner = { token, module, types, refer: this.refer };
      const type = defined<ObjectType>({
        kind: 'object',
        token,
        name: token.slice(token.lastIndexOf('.') + 1),
        module,
        description: goCommentAsMarkdown(schema.text('description') ?? '') || undefined,
        properties: readProperties(schema, [], owner),
      });
      types.set(token, type);
    }
    return [...types.values()];
  }
}

function packageOf(definition: string): string {
  return definition.slice(0, Math.max(0, definition.lastIndexOf('.')));
}
