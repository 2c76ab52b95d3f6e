import {
  callsOf,
  isResource,
  namedTypesIn,
  propertiesOfType,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from '../model/lookup.ts';
import type { Pair } from '../model/pair.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Method, ProviderFunction } from '../model/symbol.ts';
import type { NamedType, TypeRef } from '../model/types.ts';
import type { Spot } from './spot.ts';
import { asBoth, type Sides } from './verdict.ts';

/** The types that each kind of use leads to. */
export type Usage = Record<
  'input' | 'output' | 'state' | 'defaults' | 'symbols' | 'plainInput' | 'plainOutput',
  Set<NamedType>
>;

export function usageOf(release: Release, symbols: ApiSymbol[], settings: Property[]): Usage {
  const resources = symbols.filter(isResource);
  const calls = symbols.flatMap(callsOf);
  const defaults = [...typesOf(settings), ...resources.flatMap(({ inputs }) => typesOf(inputs))];
  const inputs = [
    ...defaults,
    ...calls.flatMap(({ inputs }) => typesOf(inputs)),
    ...resources.flatMap(({ listInputs, identity }) => [listInputs, identity].flatMap(typesOf)),
  ];
  const outputs = [
    ...[...resources, ...calls].flatMap(({ outputs }) => typesOf(outputs)),
    ...calls.flatMap(({ returns }) => returns ?? []),
  ];
  const plainInputs = calls.filter((call) => plainSidesOf(call).input);
  const plainOutputs = calls.filter((call) => plainSidesOf(call).output);
  const { written, readOnly } = followInputs(release, inputs);
  const reached = (roots: TypeRef[]) => reachableTypes(release, roots);
  return {
    input: written,
    output: reached([...outputs, ...readOnly]),
    state: reached(resources.flatMap(({ state }) => typesOf(state))),
    defaults: reached(defaults),
    symbols: reached(symbols.flatMap(typeRefsOf)),
    plainInput: reached(plainInputs.flatMap((call) => typesOf(call.inputs))),
    plainOutput: reached(plainOutputs.flatMap((call) => call.returns ?? typesOf(call.outputs))),
  };
}

export function plainSidesOf(call: ProviderFunction | Method): Sides {
  if ('kind' in call) return { input: !call.outputFormOnly, output: !call.outputFormOnly };
  return { input: false, output: call.plainResult ?? false };
}

function followInputs(release: Release, roots: TypeRef[]) {
  const written = new Set(roots.flatMap((root) => namedTypesIn(release, root)));
  const readOnly: TypeRef[] = [];
  for (const type of written) {
    for (const property of propertiesOfType(type)) {
      if (property.readOnly) readOnly.push(property.type);
      else for (const next of namedTypesIn(release, property.type)) written.add(next);
    }
  }
  return { written, readOnly };
}

/** A side counts when both releases use the type there: no program depends on a use that is new. */
export function useOf(
  [oldUsage, newUsage]: Pair<Usage>,
  [before, after]: Pair<NamedType>,
): Pick<Spot, 'sides' | 'isFilter' | 'plainSides' | 'holder' | 'takesDefaults'> {
  const [old, now] = [sidesOf(oldUsage, before), sidesOf(newUsage, after)];
  const shared = { input: old.input && now.input, output: old.output && now.output };
  return {
    // A type that nothing here uses may serve another provider, on either side.
    sides: [shared, old, now].find(({ input, output }) => input || output) ?? asBoth,
    isFilter: oldUsage.state.has(before) && newUsage.state.has(after),
    plainSides: {
      input: oldUsage.plainInput.has(before),
      output: oldUsage.plainOutput.has(before),
    },
    holder: old.input && !oldUsage.symbols.has(before) ? 'configuration' : 'type',
    takesDefaults: oldUsage.defaults.has(before) && newUsage.defaults.has(after),
  };
}

/** Every output is repeated as a lookup filter, which does not make it something that users write. */
function sidesOf(usage: Usage, type: NamedType): Sides {
  const output = usage.output.has(type);
  return { input: usage.input.has(type) || (!output && usage.state.has(type)), output };
}
