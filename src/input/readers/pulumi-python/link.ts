import type { Property } from '../../../model/property.ts';
import type { ApiSymbol, Method } from '../../../model/symbol.ts';
import type { NamedType, TypeRef } from '../../../model/types.ts';
import { markReplacement } from '../pulumi-sdk/members.ts';
import type { Identity, TokenScheme } from '../pulumi-sdk/tokens.ts';
import { ClassTable, foreignType } from './class-table.ts';
import type { Naming } from './naming.ts';
import type { PlacedModule } from './packages.ts';
import type { TypeClass } from './type-classes.ts';

type Table = ClassTable<TypeRef>;

/** Turns the classes of a package into symbols and types that refer to each other by token. */
export function link(modules: PlacedModule[], scheme: TokenScheme, naming: Naming) {
  const table: Table = new ClassTable();
  for (const module of modules) {
    for (const { className, resource } of module.resources) {
      table.addResource(module, className, { kind: 'resource', token: resource.token });
    }
  }
  const classes = modules.flatMap((module) =>
    module.types.map((type) => {
      const identity =
        type.kind === 'enum' && type.token
          ? scheme.identify(type.token)
          : scheme.guessType(module.folders.join('/'), naming.typeNameOf(type));
      table.addType(module, type, { kind: 'named', token: identity.token });
      return { module, type, identity };
    }),
  );

  const types = new Map<string, NamedType>();
  const inputsFirst = classes.toSorted((a, b) => rankOf(a.type) - rankOf(b.type));
  for (const { module, type, identity } of inputsFirst) {
    const linker = linkerFor(module, table, naming.isArgument(type));
    types.set(identity.token, merge(types.get(identity.token), type, identity, linker));
  }

  const symbols = modules.flatMap((module) => linkSymbols(module, table, scheme, types));
  return { symbols, types: [...types.values()] };
}

/** The `Args` class keeps most: unions, defaults, and where an `Output` is allowed. */
function rankOf({ kind, className }: TypeClass): number {
  return kind === 'output' ? 2 : className.endsWith('Args') ? 0 : 1;
}

function merge(
  earlier: NamedType | undefined,
  type: TypeClass,
  identity: Identity,
  linker: Linker,
): NamedType {
  const description = earlier?.description ?? type.description;
  if (type.kind === 'enum') {
    const members = type.members.map((member) => ({ ...member }));
    return { kind: 'enum', ...identity, description, base: type.base, members };
  }
  if (earlier?.kind === 'object') {
    return { ...earlier, description, sides: [...new Set([...(earlier.sides ?? []), type.kind])] };
  }
  return {
    kind: 'object',
    ...identity,
    description,
    properties: linker.properties(type.properties),
    sides: [type.kind],
  };
}

type Linker = ReturnType<typeof linkerFor>;

function linkerFor(module: PlacedModule, table: Table, dropsPlain = false) {
  function type({ plain, ...shape }: TypeRef): TypeRef {
    const linked = linkShape(shape);
    return plain && !dropsPlain ? { ...linked, plain } : linked;
  }
  function linkShape(shape: TypeRef): TypeRef {
    if ('element' in shape) return { ...shape, element: type(shape.element) };
    if (shape.kind === 'union') return { ...shape, members: shape.members.map(type) };
    if (shape.kind !== 'unresolved') return shape;
    return table.find(shape.name, module) ?? foreignType(shape.name, module);
  }
  const properties = (list: Property[]) => list.map((it) => ({ ...it, type: type(it.type) }));
  const callable = <Callable extends Omit<Method, 'name'>>(declared: Callable): Callable => ({
    ...declared,
    inputs: properties(declared.inputs),
    outputs: properties(declared.outputs),
    returns: declared.returns && type(declared.returns),
  });
  return { properties, callable };
}

function linkSymbols(
  module: PlacedModule,
  table: Table,
  scheme: TokenScheme,
  types: Map<string, NamedType>,
): ApiSymbol[] {
  const { properties, callable } = linkerFor(module, table);
  const resources = module.resources.map(({ resource, replacePaths }): ApiSymbol => {
    const [inputs, outputs] = [properties(resource.inputs), properties(resource.outputs)];
    for (const path of replacePaths) markReplacement([...inputs, ...outputs], path, types);
    return {
      ...resource,
      ...scheme.identify(resource.token),
      inputs,
      outputs,
      state: resource.state && properties(resource.state),
      methods: resource.methods.map(callable),
    };
  });
  const functions = module.functions.map(({ symbol }) => ({
    ...callable(symbol),
    ...scheme.identify(symbol.token),
  }));
  return [...resources, ...functions];
}
