import { isResource, reachableTypes, typesOf } from '../../model/lookup.ts';
import { ensure, gather } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import { releaseFact } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType } from '../../model/types.ts';
import type { PropertySite, Side } from '../spelling.ts';

/**
 * The classes that SDKs make of one object type: `args` accepts `Output`s, `plain` is an argument
 * of a function that does not, `state` filters a look-up, and `output` is what comes back.
 */
export type TypeForm = 'args' | 'plain' | 'state' | 'output';

type Usage = Partial<Record<'args' | 'resourceOutputs' | 'callInputs' | 'callOutputs', true>>;

/** SDKs generate only the forms of a type that are used, and name them by who uses them. */
export function usageOf(release: Release, type: NamedType): Usage {
  return typeUsage(release, type.token) ?? {};
}

const typeUsage = releaseFact('type usage', (release) => {
  const resources = release.symbols.filter(isResource);
  const functions = release.symbols.filter((symbol) => symbol.kind === 'function');
  const methods = resources.flatMap((resource) => resource.methods);
  const callables = [...functions, ...methods];
  const reachedBy = (properties: Property[]) => reachableTypes(release, typesOf(properties));
  const reached = {
    args: reachedBy([
      ...gather(resources, (resource) => [...resource.inputs, ...(resource.state ?? [])]),
      ...methods.flatMap((method) => method.inputs),
      ...functions.flatMap((entry) => (entry.outputFormOnly ? entry.inputs : [])),
    ]),
    resourceOutputs: reachedBy([
      ...release.configuration,
      ...gather(resources, (resource) => resource.outputs),
    ]),
    callInputs: reachedBy(callables.flatMap((callable) => callable.inputs)),
    callOutputs: reachableTypes(
      release,
      callables.flatMap(({ outputs, returns }) => returns ?? typesOf(outputs)),
    ),
  };
  const usages = new Map<string, Usage>();
  for (const [use, types] of Object.entries(reached))
    for (const { token } of types) ensure(usages, token, () => ({}))[use as keyof Usage] = true;
  return usages;
});

/** The form for a side, or the other side's where the SDK has no class for this one. */
export function formOnSide(release: Release, type: NamedType, side: Side): TypeForm {
  const usage = usageOf(release, type);
  const input = usage.args ? 'args' : usage.callInputs ? 'plain' : undefined;
  const isOutput = usage.resourceOutputs ?? usage.callOutputs;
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
  const { callInputs, callOutputs } = usageOf(release, type);
  // The functions of a partial SDK may be missing, but their types are named after them.
  const isStrayResult = type.kind === 'object' && type.sides && /^[Gg]et[A-Z]/.test(type.name);
  return callInputs ?? callOutputs ?? isStrayResult === true;
}
