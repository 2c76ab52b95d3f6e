import { isResource, reachableTypes, typesOf } from '../../model/lookup.ts';
import { memoize } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType } from '../../model/types.ts';
import type { PropertySite, Side } from '../spelling.ts';

/**
 * The classes that SDKs make of one object type: `args` accepts `Output`s, `plain` is an argument
 * of a function that does not, `state` filters a look-up, and `output` is what comes back.
 */
export type TypeForm = 'args' | 'plain' | 'state' | 'output';

/** SDKs generate only the forms of a type that are used, and name them by who uses them. */
export const typeUsage = memoize((release: Release) => {
  const resources = release.symbols.filter(isResource);
  const functions = release.symbols.filter((symbol) => symbol.kind === 'function');
  const methods = resources.flatMap((resource) => resource.methods);
  const callables = [...functions, ...methods];
  const reachedBy = (properties: Property[]) => reachableTypes(release, typesOf(properties));
  return {
    args: reachedBy([
      ...resources.flatMap((resource) => [...resource.inputs, ...(resource.state ?? [])]),
      ...methods.flatMap((method) => method.inputs),
      ...functions.flatMap((entry) => (entry.outputFormOnly ? entry.inputs : [])),
    ]),
    resourceOutputs: reachedBy([
      ...release.configuration,
      ...resources.flatMap((resource) => resource.outputs),
    ]),
    callInputs: reachedBy(callables.flatMap((callable) => callable.inputs)),
    callOutputs: reachableTypes(
      release,
      callables.flatMap(({ outputs, returns }) => returns ?? typesOf(outputs)),
    ),
  };
});

/** The form for a side, or the other side's where the SDK has no class for this one. */
export function formOnSide(release: Release, type: NamedType, side: Side): TypeForm {
  const usage = typeUsage(release);
  const input = usage.args.has(type) ? 'args' : usage.callInputs.has(type) ? 'plain' : undefined;
  const isOutput = usage.resourceOutputs.has(type) || usage.callOutputs.has(type);
  if (side === 'input') return input ?? (isOutput ? 'output' : 'args');
  return isOutput ? 'output' : (input ?? 'output');
}

export function formAtSite(release: Release, type: NamedType, site: PropertySite): TypeForm {
  const { owner, side } = site;
  // Programs only read configuration.
  if (owner === 'configuration') return 'output';
  if (site.state) return 'state';
  const isPlainCall = 'kind' in owner && owner.kind === 'function' && !owner.outputFormOnly;
  return isPlainCall && side === 'input' ? 'plain' : formOnSide(release, type, side);
}

/** Whether a function or method takes or returns the type, which earns it `Result` in some SDKs. */
export function isUsedByCalls(release: Release, type: NamedType): boolean {
  const { callInputs, callOutputs } = typeUsage(release);
  // The functions of a partial SDK may be missing, but their types are named after them.
  const isStrayResult = type.kind === 'object' && type.sides && /^[Gg]et[A-Z]/.test(type.name);
  return callInputs.has(type) || callOutputs.has(type) || isStrayResult === true;
}
