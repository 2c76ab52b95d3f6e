import type { ObjectType, TypeRef } from '../../../model/types.ts';
import { defined } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { goCommentAsMarkdown } from '../kubernetes/go-comment.ts';
import { readProperties, type Owner } from '../kubernetes/schema.ts';
import type { Definitions } from './definitions.ts';
import type { DefinedKind } from './kinds.ts';

/** The definitions that kinds refer to, each as one named type whose token is its name. */
export function sharedTypesOf(definitions: Definitions, kinds: DefinedKind[]) {
  const modules = new Map(kinds.map(({ definition, module }) => [packageOf(definition), module]));
  const wanted = new Map<string, Mapping>();

  function refer(field: Mapping): TypeRef {
    const token = field.text('$ref') ?? '$ref';
    const schema = wanted.get(token) ?? definitions.schemaOf(token);
    if (!schema) {
      field.warn(`${token} is not defined.`, 'Add the file that defines it.', '$ref');
      return { kind: 'unresolved', name: token };
    }
    wanted.set(token, schema);
    return { kind: 'named', token };
  }

  /** Those referred to so far, and all that they lead to. */
  function read(): ObjectType[] {
    const types = new Map<string, ObjectType>();
    for (const [token, schema] of wanted) {
      const home = packageOf(token);
      // A package without kinds goes by its last words, as in `meta/v1`.
      const module = modules.get(home) ?? home.split('.').slice(-2).join('/');
      const owner: Owner = { token, module, types, refer };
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
  return { refer, read };
}

function packageOf(definition: string): string {
  return definition.slice(0, Math.max(0, definition.lastIndexOf('.')));
}
