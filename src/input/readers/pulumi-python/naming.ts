import { posix } from 'node:path';
import { leavesOf } from '../../../model/lookup.ts';
import type { Property } from '../../../model/property.ts';
import type { Compatibility } from '../../../model/pulumi.ts';
import { ClassTable, withoutInputSuffix } from './class-table.ts';
import type { PlacedModule } from './packages.ts';
import type { TypeClass } from './type-classes.ts';

/** How the generator made class names of the schema's type names. */
export interface Naming {
  compatibility?: Compatibility;
  typeNameOf(type: TypeClass): string;
  /** Whether a function takes the class, which then has no `pulumi.Input` whatever the schema says. */
  isArgument(type: TypeClass): boolean;
}

interface Holder {
  module: PlacedModule;
  properties: Property[];
}

export function inferNaming(modules: PlacedModule[], hasBridgedTokens: boolean): Naming {
  const table = new ClassTable<Holder & { type: TypeClass }>();
  for (const module of modules) {
    for (const type of module.types) {
      if (type.kind !== 'enum') table.addType(module, type, { module, type, ...type });
    }
  }
  const reachedFrom = (roots: Holder[]) => {
    const reached = new Set<TypeClass>();
    const queue = [...roots];
    for (const { module, properties } of queue) {
      for (const leaf of properties.flatMap(({ type }) => leavesOf(type))) {
        const next = leaf.kind === 'unresolved' ? table.find(leaf.name, module) : undefined;
        if (!next || reached.has(next.type)) continue;
        reached.add(next.type);
        queue.push(next);
      }
    }
    return reached;
  };
  const holdersOf = (side: 'inputs' | 'outputs') =>
    modules.flatMap((module) =>
      module.functions.map(({ symbol }) => ({ module, properties: symbol[side] })),
    );
  const results = reachedFrom(holdersOf('outputs'));
  const argumentTypes = reachedFrom(holdersOf('inputs'));

  // The functions of a partial SDK may be missing, but the bridge names their types after them.
  const looksLikeResult = ({ kind, className }: TypeClass) =>
    kind === 'output' && /^Get[A-Z]/.test(className) && className.endsWith('Result');
  const addsResult =
    results.size > 0
      ? [...results].every(({ className }) => className.endsWith('Result'))
      : hasBridgedTokens || modules.some(({ types }) => types.some(looksLikeResult));
  const hasCamelCaseFiles = modules.some(
    ({ resources, file }) => posix.basename(file.path, '.py') === resources[0]?.className,
  );
  const isKubernetes =
    hasCamelCaseFiles &&
    modules.some(({ resources }) =>
      resources.some(({ resource }) => resource.token.startsWith('kubernetes:')),
    );
  const compatibility = isKubernetes ? 'kubernetes20' : addsResult ? 'tfbridge20' : undefined;

  return {
    compatibility,
    isArgument: (type) => argumentTypes.has(type),
    typeNameOf(type) {
      if (type.kind === 'input') return withoutInputSuffix(type.className);
      const hasSuffix = compatibility && (results.has(type) || looksLikeResult(type));
      return hasSuffix ? type.className.replace(/(?<=.)Result$/, '') : type.className;
    },
  };
}
